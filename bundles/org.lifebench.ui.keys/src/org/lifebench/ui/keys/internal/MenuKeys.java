package org.lifebench.ui.keys.internal;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;

/** On GTK, SWT leaves a menu item's key on show once the item has lost it, as many do when the scheme changes. This wipes those. */
public final class MenuKeys implements IStartup {
    private final Listener wiper = event -> {
        for (MenuItem item : ((Menu) event.widget).getItems()) {
            String label = item.getText();
            if (!label.isEmpty() && !label.contains("\t")) {
                // A key that SWT does not know is shown as nothing.
                item.setText(label + "\tnone");
                item.setText(label);
            }
        }
    };

    /** Being loaded also activates this bundle, and only then does the menu ask which scheme to check. */
    @Override
    public void earlyStartup() {
        Display display = PlatformUI.getWorkbench().getDisplay();
        if (SWT.getPlatform().equals("gtk")) {
            display.asyncExec(() -> display.addFilter(SWT.Show, event -> {
                if (event.widget instanceof Menu menu) {
                    // It must come after the listener that brings the labels up to date.
                    menu.removeListener(SWT.Show, wiper);
                    menu.addListener(SWT.Show, wiper);
                }
            }));
        }
    }
}
