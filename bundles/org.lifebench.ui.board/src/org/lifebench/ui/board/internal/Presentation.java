package org.lifebench.ui.board.internal;

import java.util.Objects;
import java.util.Optional;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchListener;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.lifebench.ui.ActiveBoard;
import org.lifebench.ui.BoardSession;

/** Gives the board the whole window: no views, no toolbar and no readouts below it. */
public final class Presentation {
    private static final String HIDE_TRIM = "org.eclipse.ui.window.hidetrimbars";

    private static Optional<IWorkbenchPage> presenting = Optional.empty();

    static {
        // Otherwise the next start would have no toolbar, and would not know why.
        PlatformUI.getWorkbench().addWorkbenchListener(new IWorkbenchListener() {
            @Override
            public boolean preShutdown(@Nullable IWorkbench workbench, boolean forced) {
                presenting.ifPresent(Presentation::toggle);
                return true;
            }

            @Override
            public void postShutdown(@Nullable IWorkbench workbench) {}
        });
    }

    private Presentation() {}

    public static boolean isOn() {
        return presenting.isPresent();
    }

    public static void toggle(IWorkbenchPage page) {
        presenting = isOn() ? Optional.empty() : Optional.of(page);
        IEditorPart editor = page.getActiveEditor();
        if (editor != null) {
            page.setPartState(
                    page.getReference(editor), isOn() ? IWorkbenchPage.STATE_MAXIMIZED : IWorkbenchPage.STATE_RESTORED);
        }
        SafeRunner.run(() -> Objects.requireNonNull(page.getWorkbenchWindow().getService(IHandlerService.class))
                .executeCommand(HIDE_TRIM, null));
        ActiveBoard.in(page).ifPresent(BoardSession::repaint);
    }

    /** With the last board gone, nothing else could end it. */
    static void endIfNoEditorIn(IWorkbenchPage page) {
        if (isOn() && page.getEditorReferences().length == 0) {
            toggle(page);
        }
    }
}
