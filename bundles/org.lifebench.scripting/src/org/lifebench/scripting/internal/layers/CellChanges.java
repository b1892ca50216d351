package org.lifebench.scripting.internal.layers;

import java.util.HashMap;
import java.util.Map;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.Cell;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.PatternBuilder;
import org.lifebench.core.Topology;

/** Single cells that are set one after another, gathered so that an engine takes them in one edit. */
public final class CellChanges {
    private Map<Cell, Integer> states = new HashMap<>();

    public static void requireOn(Board board, long x, long y) throws LifeException {
        Topology edges = board.topology();
        if (!isWithin(x, edges.left(), edges.width()) || !isWithin(y, edges.top(), edges.height())) {
            throw new LifeException("the cell " + x + ", " + y + " is off the board");
        }
    }

    private static boolean isWithin(long at, long first, long side) {
        return side == 0
                ? at >= -Bounds.MAX_COORDINATE && at <= Bounds.MAX_COORDINATE
                : at >= first && at < first + side;
    }

    public static int requireState(Board board, long state) throws LifeException {
        if (state < 0 || state >= board.rule().states()) {
            throw new LifeException(board.rule().name() + " has no state " + state);
        }
        return (int) state;
    }

    public void set(Board board, long x, long y, long state) throws LifeException {
        requireOn(board, x, y);
        states.put(new Cell(x, y), requireState(board, state));
    }

    /** Gives -1 for a cell that has not been set. */
    int get(long x, long y) {
        return states.isEmpty() ? -1 : states.getOrDefault(new Cell(x, y), -1);
    }

    int size() {
        return states.size();
    }

    public Pattern live() {
        PatternBuilder cells = new PatternBuilder();
        states.forEach((cell, state) -> {
            if (state > 0) {
                cells.set(cell.x(), cell.y(), state);
            }
        });
        return cells.build();
    }

    Pattern dead() {
        if (!states.containsValue(0)) {
            return Pattern.EMPTY;
        }
        PatternBuilder mask = new PatternBuilder();
        states.forEach((cell, state) -> {
            if (state == 0) {
                mask.set(cell.x(), cell.y(), 1);
            }
        });
        return mask.build();
    }

    /** A table that has once been large would make each later pass over it slow. */
    void clear() {
        states = new HashMap<>();
    }
}
