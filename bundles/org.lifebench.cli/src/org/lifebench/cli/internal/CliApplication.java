package org.lifebench.cli.internal;

import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.lifebench.cli.Terminal;
import org.lifebench.registry.LaunchArguments;
import org.lifebench.registry.OldConfigurations;
import org.lifebench.registry.RegistryDeclarations;

/** Runs one command, with no display and no workspace. */
@NonNullByDefault({})
public final class CliApplication implements IApplication {
    @Override
    public Object start(IApplicationContext context) {
        OldConfigurations.remove();
        return Lifebench.execute(
                Platform.getBundle("org.lifebench.cli").getVersion().toString(),
                new RegistryDeclarations(Platform.getExtensionRegistry()),
                Terminal.standard(),
                LaunchArguments.get());
    }

    @Override
    public void stop() {
        // A command ends with its process.
    }
}
