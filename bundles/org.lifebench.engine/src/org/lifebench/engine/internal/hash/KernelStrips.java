package org.lifebench.engine.internal.hash;

import org.lifebench.engine.internal.kernel.Kernel;
import org.lifebench.engine.internal.kernel.Kernels;

/** Advances a strip of squares with a rule's compiled kernels. */
final class KernelStrips implements LeafStepper.Strips {
    private final Kernels kernels;
    private final int side;
    private final long[] spare;

    KernelStrips(Kernels kernels, int side, int stripLength) {
        this.kernels = kernels;
        this.side = side;
        this.spare = new long[stripLength];
    }

    @Override
    public long[] advance(long[] strip, int squares, int generations, boolean odd) {
        int end = LeafStepper.rowOf(squares - 1, side) + side;
        long[] from = strip;
        long[] to = spare;
        for (int done = 0; done < generations; done++) {
            kernels.at(odd ^ done % 2 == 1).step(from, to, Kernel.FIRST_ROW, end);
            long[] stepped = to;
            to = from;
            from = stepped;
        }
        return from;
    }
}
