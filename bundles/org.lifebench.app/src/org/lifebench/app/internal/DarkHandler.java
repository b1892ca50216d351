package org.lifebench.app.internal;

import java.util.Map;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.menus.UIElement;

/** Switches between the platform's light and dark themes. */
@NonNullByDefault({})
@SuppressWarnings("restriction") // The theme engine is provisional API, and there is no other way to it.
public final class DarkHandler extends AbstractHandler implements IElementUpdater {
    private static final String LIGHT = "org.eclipse.e4.ui.css.theme.e4_default";
    private static final String DARK = "org.eclipse.e4.ui.css.theme.e4_dark";

    private static IThemeEngine engine() {
        return PlatformUI.getWorkbench().getService(IThemeEngine.class);
    }

    private static boolean isDark() {
        return engine() != null
                && engine().getActiveTheme() != null
                && engine().getActiveTheme().getId().equals(DARK);
    }

    /** There is no engine if the user has switched theming off. */
    @Override
    public boolean isEnabled() {
        return engine() != null;
    }

    @Override
    public Object execute(ExecutionEvent event) {
        engine().setTheme(isDark() ? LIGHT : DARK, true);
        PlatformUI.getWorkbench()
                .getService(ICommandService.class)
                .refreshElements(event.getCommand().getId(), null);
        // The platform cannot take all of the dark theme's colours off the widgets that exist.
        if (!isDark()
                && MessageDialog.open(
                                MessageDialog.QUESTION,
                                HandlerUtil.getActiveShell(event),
                                "Light Workbench",
                                "Some colours change only after a restart. Your boards will come back.",
                                SWT.NONE,
                                "Restart",
                                "Later")
                        == 0) {
            PlatformUI.getWorkbench().restart();
        }
        return null;
    }

    @Override
    @SuppressWarnings("rawtypes") // The platform's interface has a raw type.
    public void updateElement(UIElement element, Map parameters) {
        element.setChecked(isDark());
    }
}
