package org.lifebench.cli.internal;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.lifebench.core.LifeException;
import org.lifebench.registry.LaunchArguments;

/** Runs one command, with no display and no workspace. */
@NonNullByDefault({})
public final class CliApplication implements IApplication {
    @Override
    public Object start(IApplicationContext context) {
        Terminal terminal = Terminal.standard();
        Set<String> reported = ConcurrentHashMap.newKeySet();
        Product product = new Product(
                Platform.getBundle("org.lifebench.cli").getVersion().toString(),
                Platform.getExtensionRegistry(),
                fault -> {
                    if (reported.add(fault.getMessage())) {
                        terminal.complain(LifeException.describe(fault));
                    }
                });

        return Lifebench.execute(product, terminal, LaunchArguments.get());
    }

    @Override
    public void stop() {
        // A command ends with its process.
    }
}
