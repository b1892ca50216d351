package org.lifebench.ui.board.internal;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IEditorInput;
import org.lifebench.analysis.ClaimDates;
import org.lifebench.simulation.Snapshot;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.board.internal.recovery.Keeper;
import org.lifebench.ui.board.internal.recovery.OpenBoard;
import org.lifebench.ui.services.BoardFiles;
import org.lifebench.ui.services.RecentFiles;

/** An open board's places on disk: its file if it has one, that file's text, and its recovery file. */
final class BoardStore {
    private final BoardSession session;
    private final TextMirror text;
    private final long opened;
    private volatile Optional<BoardFile> file;
    private volatile boolean onTop;
    private final ClaimDates claims = new ClaimDates();

    /** The file as it was when it last had nothing that the board lacks. */
    private Optional<BoardFile> whole;

    private Keeper keeper;
    private boolean saving;
    private boolean closed;

    /** @param reload is run when the file has changed and the board has nothing to lose */
    BoardStore(Widget owner, BoardSession session, IEditorInput input, LoadJob.Result loaded, Runnable reload) {
        this.session = session;
        this.file = loaded.file();
        this.opened = loaded.recovered().map(OpenBoard::opened).orElseGet(System::currentTimeMillis);
        this.text = new TextMirror(owner, session);
        this.whole = loaded.file().filter(_ -> loaded.whole());
        claims.note(
                loaded.snapshot().document().description(),
                loaded.snapshot().origin().generation());
        session.addListener(() -> claims.note(
                session.frame().revision().document().description(),
                session.board().generation()));
        this.keeper = keeperFor(input);
        file.map(BoardFile::path).ifPresent(RecentFiles::add);
        new FileWatch(
                owner,
                () -> file.filter(_ -> !saving),
                text::follow,
                changed -> fileChanged(changed, reload),
                this::fileDeleted);
    }

    Optional<BoardFile> file() {
        return file;
    }

    private Keeper keeperFor(IEditorInput input) {
        String name = input.getName();
        return new Keeper(
                LoadJob.recoveryId(input),
                () -> {
                    Snapshot snapshot = session.simulation().snapshot();
                    boolean asInFile = file.isPresent()
                            && snapshot.savedAt()
                                    .equals(Optional.of(
                                            snapshot.document().board().generation()));
                    return new OpenBoard(
                            name,
                            file,
                            asInFile ? Optional.empty() : Optional.of(snapshot),
                            session.viewport(),
                            opened,
                            onTop);
                },
                session.context());
    }

    private void fileChanged(BoardFile changed, Runnable reload) {
        if (text.wasSavedAsText() && !session.frame().revision().hasRun()) {
            file = Optional.of(BoardFile.now(
                    changed.path(), changed.format(), session.board().generation()));
            session.simulation().markSaved(session.simulation().frame().revision());
        } else if (text.wasSavedAsText()
                || !session.simulation().isDirty()
                        && !session.frame().revision().hasRun()) {
            reload.run();
        } else {
            session.setNotice(
                    changed.path().getFileName() + " has been changed elsewhere. File > Revert loads that version.");
        }
    }

    private void fileDeleted(BoardFile deleted) {
        session.simulation().markUnsaved();
        session.setNotice(deleted.path().getFileName() + " has been deleted or moved. Save the board to keep it.");
    }

    /** Gives the input that the editor should have now, or nothing if the board was not saved. */
    Optional<IEditorInput> save(Shell shell, String name, boolean elsewhere) {
        BoardSaver saver = new BoardSaver(shell, session.simulation(), claims);
        saving = true;
        try {
            Optional<BoardFile> saved = elsewhere || file.isEmpty()
                    ? saver.saveAs(file.map(BoardFile::path)
                            .orElseGet(() ->
                                    Path.of(System.getProperty("user.dir"), name.replaceAll("[\\\\/:*?\"<>|]", "_"))))
                    : saver.save(file.get(), file.equals(whole));
            whole = saved.or(() -> whole);
            if (closed) {
                // Events are handled during a save, and one of them closed the editor.
                return Optional.empty();
            }
            if (saved.isPresent() && saved.map(BoardFile::path).equals(file.map(BoardFile::path))) {
                text.boardSaved();
            }
            return saved.map(this::settleAt);
        } finally {
            saving = false;
        }
    }

    void movedTo(Path path) {

        file.ifPresent(old -> settleAt(BoardFile.now(path, old.format(), old.generation())));
    }

    private IEditorInput settleAt(BoardFile place) {
        IEditorInput input = BoardFiles.inputFor(place.path());
        file = Optional.of(place);
        RecentFiles.add(place.path());
        keeper.discard();
        keeper = keeperFor(input);
        return input;
    }

    /** Tells whether the recovery file now holds the board as it is. */
    boolean keepForNextStart(boolean isOnTop) {
        onTop = isOnTop;
        return keeper.keep(true);
    }

    /** @param comesBack whether its recovery file stays for the next start */
    void close(boolean comesBack) {
        closed = true;
        if (comesBack) {
            keeper.stop();
        } else {
            keeper.discard();
        }
        session.close();
    }
}
