package org.lifebench.engine.internal.kernel;

import java.util.Objects;
import org.lifebench.core.Quad;
import org.lifebench.core.Rule;

/** Runs any rule by asking it about each cell that has something in sight, unless it has met the row before. */
final class CellKernel implements Kernel {
    private final Rule rule;
    private final boolean odd;
    private final int planes;
    private final int radius;
    private final int side;
    private final RowMemo memo;

    CellKernel(Rule rule, boolean oddGeneration) {
        this.rule = rule;
        this.odd = oddGeneration;
        this.planes = Quad.planesFor(rule.states() - 1);
        this.radius = rule.radius();
        this.side = 2 * radius + 1;
        this.memo = new RowMemo(planes, radius);
    }

    @Override
    public void step(long[] from, long[] to, int start, int end) {
        int[] block = new int[side * side];
        for (int row = start; row < end; row++) {
            long candidates = candidates(from, row);
            if (candidates == 0) {
                clear(to, row);
            } else if (!memo.recall(from, to, row)) {
                clear(to, row);
                ask(from, to, row, candidates, block);
                memo.remember(from, to, row);
            }
        }
    }

    private void clear(long[] to, int row) {
        for (int plane = 0; plane < planes; plane++) {
            to[plane * STRIDE + row] = 0;
        }
    }

    private void ask(long[] from, long[] to, int row, long candidates, int[] block) {
        int unread = 0;
        for (long left = candidates; left != 0; left &= left - 1) {
            int x = Long.numberOfTrailingZeros(left);
            for (unread = Math.max(unread, x - radius); unread <= x + radius; unread++) {
                slide(block, from, unread, row);
            }
            int state = Objects.checkIndex(rule.next(block, odd), rule.states());
            for (int plane = 0; plane < planes; plane++) {
                to[plane * STRIDE + row] |= (long) (state >> plane & 1) << x;
            }
        }
    }

    /** The cells of a row whose block is inside the strip and not empty. */
    private long candidates(long[] from, int row) {
        long occupied = 0;
        for (int plane = 0; plane < planes; plane++) {
            for (int y = row - radius; y <= row + radius; y++) {
                occupied |= from[plane * STRIDE + y];
            }
        }
        for (int reach = 0; reach < radius; reach++) {
            occupied |= occupied << 1 | occupied >>> 1;
        }
        return occupied & -1L << radius & -1L >>> radius;
    }

    /** Moves the block right by one cell, so that this column is its last. */
    private void slide(int[] block, long[] from, int column, int row) {
        for (int index = 1; index < block.length; index++) {
            block[index - 1] = block[index];
        }
        for (int dy = 0; dy < side; dy++) {
            int state = 0;
            for (int plane = 0; plane < planes; plane++) {
                state |= (int) (from[plane * STRIDE + row + dy - radius] >>> column & 1) << plane;
            }
            block[dy * side + side - 1] = state;
        }
    }
}
