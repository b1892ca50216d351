package org.lifebench.ui.messages;

import java.util.List;
import org.eclipse.swt.widgets.Shell;
import org.lifebench.core.spi.Extra;
import org.lifebench.core.spi.MissingExtraException;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.ui.commands.Choices;

/** Installs the extra that something needs. It can be used at once. */
public final class ExtraOffer {
    private static final String INSTALL = "Install";

    private ExtraOffer() {}

    /** Tells whether it is there now. */
    public static boolean install(Extra extra) {
        Choices.execute("org.lifebench.ui.plugins.install", extra.id());
        return !Contexts.catalog().missingExtras().contains(extra);
    }

    /** Asks, if a missing extra is behind the failure. Tells whether it was installed, so that trying again is worth it. */
    public static boolean acceptedFor(Throwable failure, Shell shell) {
        return MissingExtraException.behind(failure)
                .filter(extra -> Questions.ask(
                                shell,
                                "Install " + extra.name(),
                                "This needs the extra " + extra.name()
                                        + ", which comes with Lifebench and works at once.",
                                INSTALL,
                                List.of(Questions.CANCEL))
                        .equals(INSTALL))
                .filter(ExtraOffer::install)
                .isPresent();
    }
}
