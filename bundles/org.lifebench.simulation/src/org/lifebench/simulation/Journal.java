package org.lifebench.simulation;

import java.util.Optional;
import org.lifebench.core.Board;

/** The present revision and its history. Changes gather under one label until something else happens. */
final class Journal {
    private final History history;
    private Revision current;
    private long edits;

    /** The revision before the changes that are not in the history yet. */
    private Revision opened;

    private String openLabel = "";

    Journal(Board board, long undoBudget) {
        history = new History(undoBudget);
        current = new Revision(board, 0, board);
        opened = current;
    }

    Revision current() {
        return current;
    }

    void ran(Board board) {
        change("Run", current.ranTo(board));
    }

    void edited(String label, Board board) {
        change(label, new Revision(board, ++edits, board));
    }

    void reset() {
        if (current.hasRun()) {
            change("Reset", current.ranTo(current.runStart()));
            endStep();
        }
    }

    /** Makes what has gathered one step of undo. */
    void endStep() {
        if (opened != current) {
            history.record(openLabel, opened, current);
            opened = current;
        }
    }

    void undo() {
        endStep();
        current = history.undo().orElse(current);
        opened = current;
    }

    void redo() {
        endStep();
        current = history.redo().orElse(current);
        opened = current;
    }

    Optional<String> undoLabel() {
        return opened != current ? Optional.of(openLabel) : history.undoLabel();
    }

    Optional<String> redoLabel() {
        return opened != current ? Optional.empty() : history.redoLabel();
    }

    private void change(String label, Revision next) {
        if (!label.equals(openLabel)) {
            endStep();
        }
        openLabel = label;
        current = next;
    }
}
