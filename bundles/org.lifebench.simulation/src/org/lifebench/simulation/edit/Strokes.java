package org.lifebench.simulation.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lifebench.core.Board;
import org.lifebench.core.Cell;
import org.lifebench.core.Pattern;
import org.lifebench.core.PatternBuilder;

/** The cells that a drag of the pointer passes through, in state 1. */
public final class Strokes {
    private Strokes() {}

    /** An unbroken line with both its ends. */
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

    /** The closed path through these cells, and all that it encloses. */
    public static Pattern lasso(List<Cell> path) {
        Map<Long, List<Double>> crossings = new HashMap<>();
        Pattern outline = Pattern.EMPTY;
        // Counted from the first cell, so that doubles are exact however far out the path is.
        Cell first = path.getFirst();
        for (int i = 0; i < path.size(); i++) {
            Cell from = path.get(i).plus(-first.x(), -first.y());
            Cell to = path.get((i + 1) % path.size()).plus(-first.x(), -first.y());
            outline = outline.overlay(line(from, to));
            for (long y = Math.min(from.y(), to.y()); y < Math.max(from.y(), to.y()); y++) {
                crossings
                        .computeIfAbsent(y, _ -> new ArrayList<>())
                        .add(from.x() + (double) (to.x() - from.x()) * (y - from.y()) / (to.y() - from.y()));
            }
        }
        PatternBuilder inside = new PatternBuilder();
        crossings.forEach((y, columns) -> {
            Collections.sort(columns);
            for (int i = 0; i < columns.size(); i += 2) {
                long left = (long) Math.ceil(columns.get(i));
                inside.run(left, y, (long) Math.floor(columns.get(i + 1)) - left + 1, 1);
            }
        });
        return inside.build().overlay(outline).translate(first.x(), first.y());
    }

    /** The board with these cells in that state. Those that are off the board are left out. */
    public static Board paint(Board board, Pattern cells, int state) {
        Pattern onBoard = board.topology().clip(cells);
        return board.withPattern(
                state == 0 ? board.pattern().without(onBoard) : board.pattern().overlay(onBoard.mapStates(_ -> state)));
    }
}
