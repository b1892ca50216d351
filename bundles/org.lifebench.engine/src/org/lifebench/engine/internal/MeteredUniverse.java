package org.lifebench.engine.internal;

import org.lifebench.core.spi.Universe;

/** A universe that counts its work, so that engines can be compared without the noise of a clock and a warming JIT. */
public interface MeteredUniverse extends Universe {
    /** The time spent so far, as estimated from the work done. One unit is a pass over one tile on one core. */
    double cost();

    /** About how many squares of 64 by 64 hold cells, which is what it costs to move the board to another engine. */
    double leaves();

    /** Whether nearly all of the board is changing, as in a fresh soup. */
    default boolean isBoiling() {
        return false;
    }

    /** The lesser of {@link #leaves} and the limit, which may be much quicker to find. */
    default double leavesUpTo(double limit) {
        return Math.min(leaves(), limit);
    }
}
