package org.lifebench.ui.plugins.internal;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.HandlerUtil;
import org.lifebench.ui.commands.Choices;

/** Opens the plug-ins dialog. With an extra's id as its choice, the dialog installs that at once. */
@NonNullByDefault({})
public final class PluginsHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        if (new PluginsDialog(HandlerUtil.getActiveShell(event), Choices.of(event)).open() == Window.OK) {
            PlatformUI.getWorkbench().restart();
        }
        return null;
    }
}
