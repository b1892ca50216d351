package org.lifebench.engine.internal.hash;

/**
 * What is remembered about a branch, in one word, so that threads see it whole. Bits 0 to 31 are its latest result, bits 32
 * to 45 name the step that this is the result of, and the rest hold its number in the {@link LaneCatalog}. A new branch has 0.
 */
final class Memo {
    static final int LANES_BITS = 18;

    private static final int NAME_BITS = Integer.SIZE - LANES_BITS;
    private static final int NAME_MASK = (1 << NAME_BITS) - 1;
    private static final int LANES_SHIFT = Integer.SIZE + NAME_BITS;

    /** In place of a name: some thread has undertaken to work the result out. In place of the result is the attempt's number. */
    static final int CLAIMED = 1;

    /** The name of one generation that starts from an odd one, under a rule that alternates. */
    static final int ODD_GENERATION = 2;

    private static final int FIRST_POWER = 3;

    static final int LARGEST_EXPONENT = NAME_MASK - FIRST_POWER;

    private Memo() {}

    /** The name of a step of 2^exponent generations. */
    static int nameOf(int exponent) {
        return FIRST_POWER + exponent;
    }

    static int name(long memo) {
        return (int) (memo >>> Integer.SIZE) & NAME_MASK;
    }

    static boolean hasResult(long memo) {
        return name(memo) > CLAIMED;
    }

    static int result(long memo) {
        return (int) memo;
    }

    static int lanes(long memo) {
        return (int) (memo >>> LANES_SHIFT);
    }

    static long withResult(long memo, int name, int result) {
        return memo & -1L << LANES_SHIFT | (long) name << Integer.SIZE | result & 0xffff_ffffL;
    }

    static long withLanes(long memo, int lanes) {
        return memo & (1L << LANES_SHIFT) - 1 | (long) lanes << LANES_SHIFT;
    }
}
