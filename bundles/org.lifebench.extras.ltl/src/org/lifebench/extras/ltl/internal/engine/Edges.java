package org.lifebench.extras.ltl.internal.engine;

import org.lifebench.core.Cell;
import org.lifebench.core.Topology;
import org.lifebench.core.support.LongBounds;

/** Finds the board's cells that are seen past its edges, a straight stretch at a time. */
final class Edges {
    private final Topology topology;
    private final LongBounds board;

    /** Receives a stretch of one row off the board, which starts at (x, y). */
    @FunctionalInterface
    interface Visitor {
        /**
         * @param source the piece of a row or column of the board that is seen there
         * @param reversed whether it is seen from its right or bottom end
         */
        void visit(long x, long y, LongBounds source, boolean reversed);
    }

    Edges(Topology topology) {
        this.topology = topology;
        this.board = LongBounds.of(topology);
    }

    Topology topology() {
        return topology;
    }

    LongBounds board() {
        return board;
    }

    /** Visits what the area shows past the edges, but for what is always dead. */
    void forEachStretch(LongBounds area, Visitor visitor) {
        if (topology.kind() == Topology.Kind.PLANE || area.intersection(board).equals(area)) {
            return;
        }
        for (long y = area.top(); y < area.bottom(); y++) {
            long x = area.left();
            while (x < area.right()) {
                long room = area.right() - x;
                if (topology.width() != 0) {
                    room = Math.min(room, topology.width() - Math.floorMod(x - board.left(), topology.width()));
                }
                x += topology.contains(x, y) ? room : stretch(x, y, room, visitor);
            }
        }
    }

    /**
     * The plane is tiled with copies of the board. Within one copy, a row shows a straight line of the board, which breaks
     * only where a shift carries it over an edge. So two cells tell its direction.
     *
     * @param room how many cells are left in this copy
     * @return how many of them were dealt with
     */
    private long stretch(long x, long y, long room, Visitor visitor) {
        Cell first = topology.resolve(x, y);
        if (first == null) {
            return room;
        }
        Cell second = room > 1 ? topology.resolve(x + 1, y) : null;
        long dx = second == null ? 0 : second.x() - first.x();
        long dy = second == null ? 0 : second.y() - first.y();
        LongBounds line = new LongBounds(first.x(), first.y(), first.x() + 1, first.y() + 1);
        if (Math.abs(dx) + Math.abs(dy) == 1) {
            Cell last = first.plus(dx * (room - 1), dy * (room - 1));
            line = line.union(new LongBounds(last.x(), last.y(), last.x() + 1, last.y() + 1))
                    .intersection(board);
        }
        visitor.visit(x, y, line, dx + dy < 0);
        return line.area();
    }
}
