package org.lifebench.ui;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.Clip;
import org.lifebench.core.Pattern;
import org.lifebench.simulation.Echo;
import org.lifebench.simulation.edit.Carry;
import org.lifebench.simulation.edit.Wrapping;

/** The cells that a session's user has selected, of any shape. Undo brings it back with the edits that moved it. */
public final class Selection {
    private final BoardSession session;
    private final Executor uiThread;
    private final Carry carry = new Carry();
    private Pattern cells = Pattern.EMPTY;

    Selection(BoardSession session, Executor uiThread) {
        this.session = session;
        this.uiThread = uiThread;
    }

    /** State 1 in each selected cell. */
    public Pattern cells() {
        return cells;
    }

    public boolean isEmpty() {
        return cells.isEmpty();
    }

    public Optional<Bounds> bounds() {
        return cells.bounds();
    }

    /** What is off the board is left out. */
    public void set(Pattern selected) {
        show(session.board().topology().clip(selected));
    }

    public void set(Bounds area) {
        set(Pattern.filled(area, 1));
    }

    public void clear() {
        show(Pattern.EMPTY);
    }

    private void show(Pattern selected) {
        cells = selected;
        session.changed();
    }

    /** The selected piece of the board on show, or else its whole pattern. */
    public Optional<Clip> clip() {
        Board board = session.board();
        return isEmpty()
                ? board.pattern().bounds().map(all -> new Clip(board.pattern(), Pattern.filled(all, 1), board.rule()))
                : Optional.of(Clip.cut(board, cells));
    }

    /** Moves or turns the selection with its cells. */
    public void carry(String label, UnaryOperator<Clip> move) {
        if (!isEmpty()) {
            Pattern before = cells;
            Pattern after = Wrapping.wrap(
                            move.apply(new Clip(
                                    Pattern.EMPTY, before, session.board().rule())),
                            session.board().topology())
                    .shape();
            show(after);
            session.simulation()
                    .edit(
                            label,
                            board -> carry.apply(board, before, move),
                            new Echo(
                                    () -> uiThread.execute(() -> show(before)),
                                    () -> uiThread.execute(() -> show(after))));
        }
    }
}
