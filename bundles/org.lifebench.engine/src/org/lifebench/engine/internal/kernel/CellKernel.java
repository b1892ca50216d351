package org.lifebench.engine.internal.kernel;

import java.util.Arrays;
import java.util.Objects;
import org.lifebench.core.Quad;
import org.lifebench.core.Rule;

/** Runs any rule by asking it about each cell that has something in sight. */
final class CellKernel implements Kernel {
    private final Rule rule;
    private final boolean odd;
    private final int planes;
    private final int radius;

    CellKernel(Rule rule, boolean oddGeneration) {
        this.rule = rule;
        this.odd = oddGeneration;
        this.planes = Quad.planesFor(rule.states() - 1);
        this.radius = rule.radius();
    }

    @Override
    public void step(long[] from, long[] to, int start, int end) {
        int[] block = new int[(2 * radius + 1) * (2 * radius + 1)];
        for (int row = start; row < end; row++) {
            for (int plane = 0; plane < planes; plane++) {
                to[plane * STRIDE + row] = 0;
            }
            for (long left = candidates(from, row); left != 0; left &= left - 1) {
                int x = Long.numberOfTrailingZeros(left);
                read(from, x, row, block);
                int state = Objects.checkIndex(rule.next(block, odd), rule.states());
                for (int plane = 0; plane < planes; plane++) {
                    to[plane * STRIDE + row] |= (long) (state >> plane & 1) << x;
                }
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

    private void read(long[] from, int x, int row, int[] block) {
        Arrays.fill(block, 0);
        int side = 2 * radius + 1;
        for (int plane = 0; plane < planes; plane++) {
            for (int dy = 0; dy < side; dy++) {
                long bits = from[plane * STRIDE + row + dy - radius] >>> x - radius & (1L << side) - 1;
                for (; bits != 0; bits &= bits - 1) {
                    block[dy * side + Long.numberOfTrailingZeros(bits)] |= 1 << plane;
                }
            }
        }
    }
}
