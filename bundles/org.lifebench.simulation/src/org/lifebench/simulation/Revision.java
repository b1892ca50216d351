package org.lifebench.simulation;

import org.lifebench.core.Board;

/**
 * A board, as undo knows it.
 *
 * @param edit names the last edit. Running keeps it, so running alone leaves a file unchanged.
 * @param runStart the board just after that edit, to which Reset returns
 */
public record Revision(Board board, long edit, Board runStart) {
    Revision ranTo(Board later) {
        return new Revision(later, edit, runStart);
    }

    public boolean hasRun() {
        return !board.generation().equals(runStart.generation());
    }

    /** Whether running a saved revision would give this one, so that nothing is lost by closing it. */
    boolean followsFrom(Revision saved) {
        return edit == saved.edit && board.generation().compareTo(saved.board.generation()) >= 0;
    }
}
