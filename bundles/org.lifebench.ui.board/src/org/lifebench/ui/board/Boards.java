package org.lifebench.ui.board;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.lifebench.ui.board.internal.BoardEditor;
import org.lifebench.ui.board.internal.recovery.Keeper;
import org.lifebench.ui.board.internal.recovery.RecoveryFolder;
import org.lifebench.ui.services.BoardFiles;
import org.lifebench.ui.services.Contexts;
import org.lifebench.ui.services.UntitledInput;

/** Keeps the open boards from one start to the next. */
public final class Boards {

    private Boards() {}

    /** Opens the boards that were open at the last exit or crash. */
    public static void restore(IWorkbenchPage page) throws IOException, PartInitException {
        Keeper.FOLDER.takeBack(Contexts.quiet());
        List<RecoveryFolder.Entry> entries = Keeper.FOLDER.entries();
        // After a crash, the workbench may remember the tab of a board that had been closed.
        for (IEditorReference reference : page.getEditorReferences()) {
            if (reference.getEditorInput() instanceof UntitledInput untitled
                    && entries.stream().noneMatch(entry -> entry.id().equals(untitled.id()))) {
                page.closeEditors(new IEditorReference[] {reference}, false);
            }
        }
        Optional<IEditorPart> onTop = Optional.ofNullable(page.getActiveEditor());
        for (RecoveryFolder.Entry entry : entries) {
            IEditorInput input = entry.file()
                    .map(BoardFiles::inputFor)
                    .orElseGet(() -> UntitledInput.recovered(entry.name(), entry.id()));
            IEditorPart editor = BoardFiles.open(page, input);
            onTop = entry.active() ? Optional.of(editor) : onTop;
        }
        onTop.ifPresent(page::activate);
    }

    /** Brings the recovery files up to date, for an exit. */
    public static void keepAll(IWorkbenchPage page) {
        for (IEditorReference reference : page.getEditorReferences()) {
            if (reference.getEditor(false) instanceof BoardEditor editor) {
                editor.keepForNextStart();
            }
        }
    }
}
