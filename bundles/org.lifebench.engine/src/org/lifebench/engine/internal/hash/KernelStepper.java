package org.lifebench.engine.internal.hash;

import org.lifebench.engine.internal.kernel.Kernel;
import org.lifebench.engine.internal.kernel.Kernels;

/** Steps large leaves with the bit kernel. */
final class KernelStepper implements LeafStepper {
    private static final int SIZE = LeafLayout.LARGE.size;
    private static final int RIM = SIZE / 2;

    private final Leaves leaves;
    private final NodeIndex.Supply ids;
    private final Kernels kernels;
    private final long[] first;
    private final long[] second;
    private final long[] centre;

    KernelStepper(Leaves leaves, Kernels kernels) {
        this.leaves = leaves;
        this.ids = leaves.index.newSupply();
        this.kernels = kernels;
        this.first = new long[leaves.planes * Kernel.STRIDE];
        this.second = first.clone();
        this.centre = leaves.newContent();
    }

    @Override
    public int step(int nw, int ne, int sw, int se, int generations, boolean odd) {
        leaves.spread(nw, ne, first, Kernel.FIRST_ROW, Kernel.STRIDE);
        leaves.spread(sw, se, first, Kernel.FIRST_ROW + SIZE, Kernel.STRIDE);
        long[] from = first;
        long[] to = second;
        for (int done = 1; done <= generations; done++) {
            // Only the rows that can still reach the centre, in whole vectors.
            int skipped = (RIM - (generations - done)) & -(Kernel.LANES / 2);
            kernels.at(odd ^ done % 2 == 0)
                    .step(from, to, Kernel.FIRST_ROW + skipped, Kernel.FIRST_ROW + 2 * SIZE - skipped);
            long[] stepped = to;
            to = from;
            from = stepped;
        }
        leaves.gather(from, Kernel.FIRST_ROW + RIM, RIM, Kernel.STRIDE, centre);
        return leaves.of(centre, ids);
    }
}
