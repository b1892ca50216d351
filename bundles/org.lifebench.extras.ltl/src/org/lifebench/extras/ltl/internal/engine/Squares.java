package org.lifebench.extras.ltl.internal.engine;

import java.util.Map;
import java.util.function.BiConsumer;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.Cell;
import org.lifebench.core.Topology;
import org.lifebench.core.support.LongBounds;

/** Cuts the plane into squares of side 2^level. Square (0, 0) has its top-left cell at (left, top). */
record Squares(long left, long top, int level) {
    static final int LARGEST_SIDE = 2048;
    private static final int SMALLEST_SIDE = 128;

    /**
     * Squares of at least four times the radius, so that the margin read round each is a bounded share of the work. They
     * are laid so that a small board or pattern is not cut.
     */
    static Squares suiting(Board board) {
        int side = Math.clamp(Integer.highestOneBit(4 * board.rule().radius() - 1) * 2L, SMALLEST_SIDE, LARGEST_SIDE);
        Bounds middle = board.pattern().bounds().orElse(Bounds.of(0, 0, 1, 1)).middle();
        Topology topology = board.topology();
        return new Squares(
                topology.width() == 0 ? Math.floorMod(middle.x().longValue() - side / 2, side) : topology.left(),
                topology.height() == 0 ? Math.floorMod(middle.y().longValue() - side / 2, side) : topology.top(),
                Integer.numberOfTrailingZeros(side));
    }

    /** Visits each square that the area touches, with the part of the area that is in it. */
    void cut(LongBounds area, BiConsumer<Cell, LongBounds> visitor) {
        if (area.isEmpty()) {
            return;
        }
        long side = 1L << level;
        for (long row = area.top() - top >> level; row <= area.bottom() - 1 - top >> level; row++) {
            for (long column = area.left() - left >> level; column <= area.right() - 1 - left >> level; column++) {
                long x = left + column * side;
                long y = top + row * side;
                visitor.accept(new Cell(column, row), area.intersection(new LongBounds(x, y, x + side, y + side)));
            }
        }
    }

    /** Grows the box that is kept for each square, to take in the area. */
    void cover(LongBounds area, Map<Cell, LongBounds> boxes) {
        cut(area, (square, part) -> boxes.merge(square, part, LongBounds::union));
    }
}
