package org.lifebench.engine.internal.hash;

import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;

/** Gathers the bands of one axis in any order, and joins those that are near enough to affect each other. */
final class BandJoiner {
    /** With more than this, neighbours that move the same way are joined however far apart they are. */
    private static final int MOST = 64;

    private long[] bands = new long[MOST];
    private int count;

    void add(long band) {
        if (count == bands.length) {
            bands = Arrays.copyOf(bands, 2 * count);
        }
        bands[count++] = band;
    }

    /** The bands so far, which it then forgets. Null if one of them can move neither way, or there are too many. */
    long @Nullable [] finish(Axis axis) {
        Arrays.sort(bands, 0, count);
        boolean possible = join(axis.reach());
        if (possible && count > MOST) {
            join(Integer.MAX_VALUE);
        }
        long[] joined = possible && count <= MOST ? Arrays.copyOf(bands, count) : null;
        count = 0;
        return joined;
    }

    /** Joins those within so many lanes of each other. It tells whether that was possible for all of them. */
    private boolean join(int distance) {
        boolean possible = true;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            boolean near = kept > 0 && Band.low(bands[i]) - Band.high(bands[kept - 1]) <= distance;
            long joined = near ? Band.joined(bands[kept - 1], bands[i]) : bands[i];
            boolean moves = Band.flags(joined) != Band.NEITHER;
            if (near && moves) {
                bands[kept - 1] = joined;
            } else {
                bands[kept++] = bands[i];
            }
            possible &= moves;
        }
        count = kept;
        return possible;
    }
}
