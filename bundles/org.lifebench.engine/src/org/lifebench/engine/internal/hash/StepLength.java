package org.lifebench.engine.internal.hash;

/**
 * Chooses how long HashLife's steps may be. A longer step skips the work on the upper levels that each shorter one repeats, so it
 * never costs much more for each generation, as long as it fits in memory. But it shows no progress until it ends.
 */
final class StepLength {
    /** Below this, most of the work on a large pattern goes into levels that a longer step would skip. */
    private static final int LEAST_FIRST = 8;

    /** A longer first step would show nothing, and allow no change of plan, for too long if the pattern is chaotic. */
    private static final int GREATEST_FIRST = 11;

    /** In results worked out. A step that takes more is lengthened only while that pays. */
    private static final long DEAR = 1 << 21;

    /** A step that fills the memory so often is forgetting what it needs. */
    private static final int MOST_COLLECTIONS = 8;

    private final int shortest;
    private int exponent;
    private long lastEffort;

    /**
     * @param shortest the exponent of the full step of a branch of leaves; less would gain nothing
     * @param level of the pattern's root
     */
    StepLength(int shortest, int level) {
        this.shortest = shortest;
        this.exponent = Math.clamp(level - LEAST_FIRST, LEAST_FIRST, GREATEST_FIRST);
    }

    /** A step may be up to 2 to this power generations. */
    int exponent() {
        return exponent;
    }

    /** Whether a step that has had so many collections should be given up for a shorter one. */
    boolean isHopeless(int tried, int collections) {
        return collections > MOST_COLLECTIONS && tried > shortest;
    }

    void gaveUp(int tried) {
        exponent = Math.max(shortest, tried - 2);
        lastEffort = 0;
    }

    void finished(int taken, long effort, int collections) {
        if (taken == exponent) {
            boolean pays = effort < DEAR || effort < 2 * lastEffort - lastEffort / 4;
            boolean fits = collections <= MOST_COLLECTIONS / 4;
            lastEffort = pays && fits ? effort : effort / 2;
            exponent = Math.min(exponent + (pays && fits ? 1 : 0), Memo.LARGEST_EXPONENT);
        }
    }
}
