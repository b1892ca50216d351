package org.lifebench.engine.internal.hash;

import org.lifebench.engine.internal.kernel.Kernel;
import org.lifebench.engine.internal.kernel.Kernels;

/** Steps a square of four leaves with the bit kernel, and gives the leaf at its centre. */
final class LeafStepper {
    private static final int SIDE = 2 * Leaves.SIZE;
    private static final int RIM = Leaves.SIZE / 2;
    private static final long LOW_HALF = 0xffff_ffffL;

    private final Leaves leaves;
    private final NodeIndex.Supply ids;
    private final Kernels kernels;
    private final long[] first;
    private final long[] second;
    private final long[] centre;

    LeafStepper(Leaves leaves, Kernels kernels) {
        this.leaves = leaves;
        this.ids = leaves.index.newSupply();
        this.kernels = kernels;
        this.first = new long[leaves.planes * Kernel.STRIDE];
        this.second = first.clone();
        this.centre = new long[leaves.planes * Leaves.WORDS_PER_PLANE];
    }

    /** @param generations from 0 to 16 */
    int step(int nw, int ne, int sw, int se, int generations, boolean odd) {
        unpack(nw, ne, Kernel.FIRST_ROW);
        unpack(sw, se, Kernel.FIRST_ROW + Leaves.SIZE);
        long[] from = first;
        long[] to = second;
        for (int done = 1; done <= generations; done++) {
            // Only the rows that can still reach the centre, in whole vectors.
            int skipped = (RIM - (generations - done)) & -(Kernel.LANES / 2);
            kernels.at(odd ^ done % 2 == 0)
                    .step(from, to, Kernel.FIRST_ROW + skipped, Kernel.FIRST_ROW + SIDE - skipped);
            long[] stepped = to;
            to = from;
            from = stepped;
        }
        return pack(from);
    }

    private void unpack(int west, int east, int firstRow) {
        long[] westWords = leaves.chunk(west);
        long[] eastWords = leaves.chunk(east);
        for (int plane = 0; plane < leaves.planes; plane++) {
            int westStart = leaves.start(west) + plane * Leaves.WORDS_PER_PLANE;
            int eastStart = leaves.start(east) + plane * Leaves.WORDS_PER_PLANE;
            int row = plane * Kernel.STRIDE + firstRow;
            for (int i = 0; i < Leaves.WORDS_PER_PLANE; i++) {
                long left = westWords[westStart + i];
                long right = eastWords[eastStart + i];
                first[row + 2 * i] = left & LOW_HALF | right << Leaves.SIZE;
                first[row + 2 * i + 1] = left >>> Leaves.SIZE | right & ~LOW_HALF;
            }
        }
    }

    private int pack(long[] strip) {
        for (int plane = 0; plane < leaves.planes; plane++) {
            int row = plane * Kernel.STRIDE + Kernel.FIRST_ROW + RIM;
            for (int i = 0; i < Leaves.WORDS_PER_PLANE; i++) {
                centre[plane * Leaves.WORDS_PER_PLANE + i] =
                        strip[row + 2 * i] >>> RIM & LOW_HALF | strip[row + 2 * i + 1] << RIM & ~LOW_HALF;
            }
        }
        return leaves.of(centre, ids);
    }
}
