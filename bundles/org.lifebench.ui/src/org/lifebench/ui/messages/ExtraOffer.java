package org.lifebench.ui.messages;

import org.eclipse.swt.widgets.Shell;
import org.lifebench.core.spi.Extra;
import org.lifebench.core.spi.MissingExtraException;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.ui.commands.Choices;

/** Installs the extra that something needs. It can be used at once. */
public final class ExtraOffer {
    private ExtraOffer() {}

    /** Tells whether it is there now. */
    public static boolean install(Extra extra) {
        Choices.execute("org.lifebench.ui.plugins.install", extra.id());
        return !Contexts.catalog().missingExtras().contains(extra);
    }

    /** Asks, if a missing extra is behind the failure. Tells whether it was installed, so that trying again is worth it. */
    public static boolean acceptedFor(Throwable failure, Shell shell) {
        return MissingExtraException.behind(failure)
                .filter(extra -> Questions.confirm(
                        shell,
                        "Install " + extra.name(),
                        "This needs " + extra.name() + ", which comes with Lifebench. " + extra.description(),
                        "Install"))
                .filter(ExtraOffer::install)
                .isPresent();
    }
}
