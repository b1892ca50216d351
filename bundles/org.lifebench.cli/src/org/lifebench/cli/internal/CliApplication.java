package org.lifebench.cli.internal;

import java.util.List;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.lifebench.cli.Terminal;
import org.lifebench.core.LifeException;
import org.lifebench.core.catalog.DeclaredCatalog;
import org.lifebench.core.spi.Catalog;
import org.lifebench.registry.LaunchArguments;
import org.lifebench.registry.OldConfigurations;
import org.lifebench.registry.RegistryDeclarations;

/** Runs one command, with no display and no workspace. */
@NonNullByDefault({})
public final class CliApplication implements IApplication {
    @Override
    public Object start(IApplicationContext context) {
        Terminal terminal = Terminal.standard();
        List<String> arguments = LaunchArguments.get();
        Catalog catalog = new DeclaredCatalog(new RegistryDeclarations(Platform.getExtensionRegistry()), fault -> {
            terminal.complain(LifeException.describe(fault));
            if (arguments.contains("--debug")) {
                terminal.trace(fault);
            }
        });
        OldConfigurations.remove();
        return Lifebench.execute(
                Platform.getBundle("org.lifebench.cli").getVersion().toString(), catalog, terminal, arguments);
    }

    @Override
    public void stop() {
        // A command ends with its process.
    }
}
