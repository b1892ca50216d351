package org.lifebench.ui.board.internal;

import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.Counts;
import org.lifebench.render.Viewport;
import org.lifebench.simulation.Frame;
import org.lifebench.ui.BoardSession;

/** The words round the board. */
record Readouts(BoardSession session) {
    String generation() {
        return "Generation " + Counts.format(session.frame().reached());
    }

    String population() {
        return "Population " + Counts.format(session.board().pattern().population());
    }

    String rule() {
        Board board = session.board();
        return "Rule " + board.ruleText()
                + (board.rule().isInverted(board.isOddGeneration()) ? "  (shown inverted)" : "");
    }

    String scale() {
        return "Scale " + session.viewport().scale();
    }

    /** Of the pointer, or of the window's centre while the pointer is elsewhere. */
    String position() {
        Viewport view = session.viewport();
        Bounds cell = session.pointedCell().orElse(view.cellAt(view.width() / 2, view.height() / 2));
        String selected = session.selection()
                .map(area -> "    Selection " + Counts.format(area.width()) + " × " + Counts.format(area.height()))
                .orElse("");
        return (session.pointer().isPresent() ? "" : "Centre ") + "x " + Counts.format(cell.x()) + "   y "
                + Counts.format(cell.y()) + selected;
    }

    String speed() {
        Frame frame = session.frame();
        String engine = frame.engine().isEmpty() ? "" : frame.engine() + " engine    ";
        return engine
                + switch (frame.activity()) {
                    case STOPPED -> "Speed " + frame.speed().label();
                    case RUNNING -> "Running " + frame.speed().label();
                    case RUNNING_UNSEEN -> "Running without drawing; Esc stops";
                    case SEEKING -> "Working; Esc stops";
                };
    }
}
