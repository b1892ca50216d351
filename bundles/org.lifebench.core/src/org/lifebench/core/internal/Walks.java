package org.lifebench.core.internal;

import java.util.ArrayList;
import java.util.List;
import org.lifebench.core.Pattern;
import org.lifebench.core.Quad;

/**
 * Visits a tree's cells. Positions wrap modulo 2^64 on the way down, which is exact for every cell whose own position
 * fits in a long, however large the root is.
 */
public final class Walks {
    private record Placed(long x, Quad quad) {}

    private Walks() {}

    public static <E extends Exception> void leaves(Quad quad, long x, long y, Pattern.LeafVisitor<E> visitor)
            throws E {
        if (quad.isEmpty()) {
            return;
        }
        if (quad.isLeaf()) {
            visitor.visit(x, y, quad);
            return;
        }
        long half = half(quad);
        for (int i = 0; i < 4; i++) {
            leaves(quad.child(i), x + (i & 1) * half, y + (i >> 1) * half, visitor);
        }
    }

    public static <E extends Exception> void runs(Quad root, long x, long y, Pattern.RunVisitor<E> visitor) throws E {
        strip(List.of(new Placed(x, root)), y, visitor);
    }

    /** Visits quads of one level that share their top row, given from left to right. */
    private static <E extends Exception> void strip(List<Placed> strip, long y, Pattern.RunVisitor<E> visitor)
            throws E {
        if (strip.isEmpty()) {
            return;
        }
        Quad first = strip.getFirst().quad();
        if (first.isLeaf()) {
            long rows = 0;
            for (Placed placed : strip) {
                rows |= placed.quad().occupiedRows();
            }
            for (; rows != 0; rows &= rows - 1) {
                int row = Long.numberOfTrailingZeros(rows);
                row(strip, row, y + row, visitor);
            }
            return;
        }
        long half = half(first);
        for (int lower = 0; lower < 2; lower++) {
            List<Placed> narrower = new ArrayList<>();
            for (Placed placed : strip) {
                for (int east = 0; east < 2; east++) {
                    Quad child = placed.quad().child(2 * lower + east);
                    if (!child.isEmpty()) {
                        narrower.add(new Placed(placed.x() + east * half, child));
                    }
                }
            }
            strip(narrower, y + lower * half, visitor);
        }
    }

    private static <E extends Exception> void row(List<Placed> leaves, int row, long y, Pattern.RunVisitor<E> visitor)
            throws E {
        long runStart = 0;
        long runLength = 0;
        int runState = 0;
        for (Placed placed : leaves) {
            Quad leaf = placed.quad();
            long left = leaf.occupied(row);
            while (left != 0) {
                int column = Long.numberOfTrailingZeros(left);
                int state = leaf.state(column, row);
                int length = Long.numberOfTrailingZeros(~(leaf.cellsIn(state, row) >>> column));
                if (state != runState || placed.x() + column != runStart + runLength) {
                    if (runLength > 0) {
                        visitor.visit(runStart, y, runLength, runState);
                    }
                    runStart = placed.x() + column;
                    runLength = 0;
                    runState = state;
                }
                runLength += length;
                left &= -2L << column + length - 1;
            }
        }
        if (runLength > 0) {
            visitor.visit(runStart, y, runLength, runState);
        }
    }

    private static long half(Quad quad) {
        return quad.level() > Long.SIZE ? 0 : 1L << quad.level() - 1;
    }
}
