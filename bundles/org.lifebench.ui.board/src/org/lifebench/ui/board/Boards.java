package org.lifebench.ui.board;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.board.internal.BoardEditor;
import org.lifebench.ui.board.internal.BoardFile;
import org.lifebench.ui.board.internal.UntitledInput;

/** Opens board editors. */
public final class Boards {
    public static final String EDITOR_ID = "org.lifebench.ui.board.editor";

    /** Makes a document, away from the UI thread. */
    @FunctionalInterface
    public interface Maker {
        Document make(Context context) throws LifeException;
    }

    private Boards() {}

    /** Opens a file, inside the workspace or out, whatever its name. */
    public static IEditorPart open(IWorkbenchPage page, Path file) throws PartInitException {
        return page.openEditor(BoardFile.inputFor(file), EDITOR_ID);
    }

    /** Opens a board that has no file yet. */
    public static IEditorPart openUntitled(IWorkbenchPage page, String name, Maker maker) throws PartInitException {
        return page.openEditor(new UntitledInput(name, maker), EDITOR_ID);
    }

    /** The session of the page's active editor, if that is a board and has loaded. */
    public static Optional<BoardSession> active(@Nullable IWorkbenchPage page) {
        return page != null && page.getActiveEditor() instanceof BoardEditor editor
                ? editor.session()
                : Optional.empty();
    }
}
