package org.lifebench.ui.keys.internal;

import java.io.IOException;
import java.util.Map;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.commands.IElementUpdater;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.keys.IBindingService;
import org.eclipse.ui.menus.UIElement;
import org.lifebench.ui.ActiveBoard;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.commands.Choices;
import org.lifebench.ui.settings.Setting;

/** Makes a scheme the active one. FTL's brings the keyboard cursor and coordinates from the corner, and takes them away again. */
@NonNullByDefault({})
public final class SchemeHandler extends AbstractHandler implements IElementUpdater {
    static final String PREFIX = "org.lifebench.ui.keys.";
    private static final String FTL = PREFIX + "ftl";

    static IBindingService bindings() {
        return PlatformUI.getWorkbench().getService(IBindingService.class);
    }

    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        String chosen = PREFIX + Choices.of(event);
        String before = bindings().getActiveScheme().getId();
        try {
            bindings().savePreferences(bindings().getScheme(chosen), bindings().getBindings());
        } catch (IOException failure) {
            throw new ExecutionException("The key scheme could not be saved", failure);
        }
        if (chosen.equals(FTL) != before.equals(FTL)) {
            Setting.KEYBOARD_CURSOR.set(chosen.equals(FTL));
            Setting.FROM_CORNER.set(chosen.equals(FTL));
        }
        PlatformUI.getWorkbench()
                .getService(ICommandService.class)
                .refreshElements(event.getCommand().getId(), null);
        ActiveBoard.in(HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage())
                .ifPresent(BoardSession::repaint);
        return null;
    }

    @Override
    @SuppressWarnings("rawtypes") // The platform's interface has a raw type.
    public void updateElement(UIElement element, Map parameters) {
        element.setChecked(bindings().getActiveScheme().getId().equals(PREFIX + parameters.get(Choices.PARAMETER)));
    }
}
