package org.lifebench.simulation;

import org.lifebench.core.Board;
import org.lifebench.core.Cell;
import org.lifebench.core.Pattern;
import org.lifebench.core.PatternBuilder;

/** The cells that a drag of the pointer passes through. */
public final class Strokes {
    private Strokes() {}

    /** An unbroken line with both its ends, in state 1. */
    public static Pattern line(Cell from, Cell to) {
        long dx = to.x() - from.x();
        long dy = to.y() - from.y();
        long steps = Math.max(1, Math.max(Math.abs(dx), Math.abs(dy)));
        PatternBuilder line = new PatternBuilder();
        for (long step = 0; step <= steps; step++) {
            line.set(
                    from.x() + Math.round((double) dx * step / steps),
                    from.y() + Math.round((double) dy * step / steps),
                    1);
        }
        return line.build();
    }

    /** The board with these cells in that state. Those that are off the board are left out. */
    public static Board paint(Board board, Pattern cells, int state) {
        Pattern onBoard = board.topology().clip(cells);
        return board.withPattern(
                state == 0 ? board.pattern().without(onBoard) : board.pattern().overlay(onBoard.mapStates(_ -> state)));
    }
}
