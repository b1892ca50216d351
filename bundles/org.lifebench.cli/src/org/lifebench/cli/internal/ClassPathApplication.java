package org.lifebench.cli.internal;

import java.util.List;
import org.lifebench.cli.Status;
import org.lifebench.cli.Terminal;
import org.lifebench.core.LifeException;
import org.lifebench.core.catalog.PluginXmlFiles;

/** Runs one command with no OSGi, which starts in a fraction of the time. The boot jar calls it by name. */
public final class ClassPathApplication {
    private ClassPathApplication() {}

    /**
     * @param loader sees the product's plain jars and the installed extras
     * @return the exit status
     */
    public static int run(String version, ClassLoader loader, List<String> arguments) {
        Terminal terminal = Terminal.standard();
        try {
            return Lifebench.execute(version, PluginXmlFiles.on(loader), terminal, arguments);
        } catch (LifeException unreadable) {
            terminal.complain(LifeException.describe(unreadable));
            return Status.FAILED;
        }
    }
}
