package org.lifebench.ui.board.internal.commands;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.Counts;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.simulation.Strokes;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.Contexts;
import org.lifebench.ui.board.internal.BoardEditor;
import org.lifebench.ui.board.internal.UntitledInput;

/** The platform's Edit and Save commands, for as long as a board editor has the focus. */
public final class EditCommands {
    /** More than this would choke whatever it was pasted into. */
    private static final BigInteger MOST_CELLS_COPIED = BigInteger.valueOf(100_000_000);

    private EditCommands() {}

    public static void install(BoardEditor editor) {
        List<SessionHandler> handlers = List.of(
                new SessionHandler(
                                IWorkbenchCommandConstants.EDIT_UNDO,
                                it -> it.simulation().undo())
                        .enabledWhen(it -> it.frame().undo().isPresent())
                        .labelled(it -> ("Undo " + it.frame().undo().orElse("")).strip()),
                new SessionHandler(
                                IWorkbenchCommandConstants.EDIT_REDO,
                                it -> it.simulation().redo())
                        .enabledWhen(it -> it.frame().redo().isPresent())
                        .labelled(it -> ("Redo " + it.frame().redo().orElse("")).strip()),
                // The platform's own Save would be disabled for a new board until it had been drawn on.
                new SessionHandler(IWorkbenchCommandConstants.FILE_SAVE, _ -> editor.doSave(null))
                        .enabledWhen(_ -> editor.isDirty() || editor.getEditorInput() instanceof UntitledInput),
                new SessionHandler(
                        IWorkbenchCommandConstants.EDIT_SELECT_ALL,
                        it -> it.select(it.board().pattern().bounds())),
                new SessionHandler(
                        IWorkbenchCommandConstants.EDIT_COPY,
                        it -> copy(it, editor.getSite().getShell().getDisplay())),
                new SessionHandler(IWorkbenchCommandConstants.EDIT_DELETE, EditCommands::clear)
                        .enabledWhen(it -> it.selection().isPresent()));
        handlers.forEach(handler -> handler.activate(editor.getSite(), editor::session));
        editor.addListener(() -> handlers.forEach(handler -> handler.refresh(editor.getSite())));
    }

    private static void clear(BoardSession session) {
        session.selection()
                .ifPresent(area ->
                        session.simulation().edit("Clear", board -> Strokes.paint(board, Pattern.filled(area, 1), 0)));
    }

    /** Copies the selection as RLE, or the whole pattern if there is none. */
    private static void copy(BoardSession session, Display display) {
        Board board = session.board();
        Optional<Bounds> selection = session.selection();
        Job.create("Copying the pattern", (ICoreRunnable) _ -> {
                    try {
                        String text = rle(board.withPattern(
                                selection.map(board.pattern()::crop).orElse(board.pattern())));
                        display.asyncExec(() -> {
                            Clipboard clipboard = new Clipboard(display);
                            clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
                            clipboard.dispose();
                        });
                    } catch (LifeException failure) {
                        display.asyncExec(() -> session.setNotice("Not copied: " + failure.getMessage() + "."));
                    }
                })
                .schedule();
    }

    /** As people post it: with no position or generation, unless the cells' future depends on them. */
    private static String rle(Board board) throws LifeException {
        if (board.pattern().population().compareTo(MOST_CELLS_COPIED) > 0) {
            throw new LifeException("the clipboard takes at most " + Counts.format(MOST_CELLS_COPIED) + " cells");
        }
        Board posted = board.withPattern(
                        board.topology().isBounded()
                                ? board.pattern()
                                : board.pattern().atOrigin())
                .withGeneration(
                        board.rule().alternates() && board.isOddGeneration() ? BigInteger.ONE : BigInteger.ZERO);
        PatternFiles files = new PatternFiles(Contexts.quiet());
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        files.write(Document.of(posted), files.writer("rle").orElseThrow(), out);
        return out.toString(StandardCharsets.UTF_8);
    }
}
