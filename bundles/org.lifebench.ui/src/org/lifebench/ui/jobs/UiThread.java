package org.lifebench.ui.jobs;

import java.util.concurrent.Executor;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.PlatformUI;

/** The way from any thread to the UI's. */
public final class UiThread {
    private UiThread() {}

    /** Runs work later, unless the widget has gone by then. */
    public static Executor whileAlive(Widget owner) {
        Display display = PlatformUI.getWorkbench().getDisplay();
        return work -> {
            if (!display.isDisposed()) {
                display.asyncExec(() -> {
                    if (!owner.isDisposed()) {
                        work.run();
                    }
                });
            }
        };
    }
}
