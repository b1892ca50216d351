package org.lifebench.cli.internal;

import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.lifebench.registry.LaunchArguments;

/** Runs one command, with no display and no workspace. */
@NonNullByDefault({})
public final class CliApplication implements IApplication {
    @Override
    public Object start(IApplicationContext context) {
        Terminal terminal = Terminal.standard();
        Product product = Product.of(
                Platform.getBundle("org.lifebench.cli").getVersion().toString(),
                Platform.getExtensionRegistry(),
                terminal::complain);

        return Lifebench.execute(product, terminal, LaunchArguments.get());
    }

    @Override
    public void stop() {
        // A command ends with its process.
    }
}
