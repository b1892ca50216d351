package org.lifebench.ui.board;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.lifebench.boards.OpenBoard;
import org.lifebench.boards.OpenBoards;
import org.lifebench.boards.recovery.RecoveryFolder;
import org.lifebench.core.LifeException;
import org.lifebench.ui.ActiveBoard;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.board.internal.WorkbenchHost;
import org.lifebench.ui.files.BoardFiles;
import org.lifebench.ui.files.UntitledInput;
import org.lifebench.ui.jobs.BusyCursor;
import org.osgi.framework.FrameworkUtil;

/** Keeps the workbench's open boards from one start to the next. */
public final class Boards {
    private Boards() {}

    /** The application makes one, and closes it at the exit. */
    public static OpenBoards newRegistry() {
        return new OpenBoards(
                Platform.getStateLocation(FrameworkUtil.getBundle(Boards.class))
                        .toPath()
                        .resolve("recovery"),
                new WorkbenchHost());
    }

    /** Opens the boards that were open at the last exit or crash. */
    public static void restore(OpenBoards boards, IWorkbenchPage page) throws LifeException, PartInitException {
        List<RecoveryFolder.Entry> entries =
                BusyCursor.call("Finding the boards from last time", boards::fromLastStart);
        // After a crash, the workbench may remember the tab of a board that had been closed or saved.
        for (IEditorReference reference : page.getEditorReferences()) {
            if (reference.getEditorInput() instanceof UntitledInput untitled
                    && entries.stream()
                            .noneMatch(entry -> entry.id().equals(untitled.id())
                                    && entry.file().isEmpty())) {
                page.closeEditors(new IEditorReference[] {reference}, false);
            }
        }
        Optional<IEditorPart> onTop = Optional.ofNullable(page.getActiveEditor());
        for (RecoveryFolder.Entry entry : entries) {
            IEditorInput input = entry.file()
                    .map(BoardFiles::inputFor)
                    .orElseGet(() -> UntitledInput.existing(entry.name(), entry.id()));
            IEditorPart editor = BoardFiles.open(page, input);
            onTop = entry.active() ? Optional.of(editor) : onTop;
        }
        onTop.ifPresent(page::activate);
    }

    /** Brings the recovery files up to date, for an exit. */
    public static void keepAll(OpenBoards boards, IWorkbenchPage page) throws LifeException {
        Optional<OpenBoard> onTop = ActiveBoard.in(page).map(BoardSession::openBoard);
        boards.all().forEach(board -> board.setActive(onTop.equals(Optional.of(board))));
        BusyCursor.call("Keeping the boards for the next start", () -> {
            boards.keepAll();
            return boards;
        });
    }
}
