package org.lifebench.engine.internal.hash;

/**
 * Neighbouring lanes that hold cells, as one word: the lowest lane in the high half, so that bands sort by it, then how many
 * more there are, and two flags for the ways in which they cannot be moving.
 */
final class Band {
    static final int NOT_FORWARD = 1;
    static final int NOT_BACKWARD = 2;
    static final int NEITHER = NOT_FORWARD | NOT_BACKWARD;

    private Band() {}

    static long of(int low, int high, int flags) {
        return (long) low << Integer.SIZE | (long) (high - low) << 2 | flags;
    }

    static int low(long band) {
        return (int) (band >> Integer.SIZE);
    }

    static int high(long band) {
        return low(band) + ((int) band >>> 2);
    }

    static int flags(long band) {
        return (int) band & NEITHER;
    }

    static boolean isBackward(long band) {
        return (band & NOT_FORWARD) != 0;
    }

    static long moved(long band, int lanes) {
        return band + ((long) lanes << Integer.SIZE);
    }

    /** @param second starts no lower than the first */
    static long joined(long first, long second) {
        return of(low(first), Math.max(high(first), high(second)), flags(first) | flags(second));
    }
}
