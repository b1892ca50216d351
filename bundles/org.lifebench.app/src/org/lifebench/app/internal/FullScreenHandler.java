package org.lifebench.app.internal;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;

/** Enters or leaves full screen. The platform's own handler puts up a note that takes the keyboard, so F11 would not lead back. */
@NonNullByDefault({})
public final class FullScreenHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        Shell window = HandlerUtil.getActiveWorkbenchWindowChecked(event).getShell();
        window.setFullScreen(!window.getFullScreen());
        return null;
    }
}
