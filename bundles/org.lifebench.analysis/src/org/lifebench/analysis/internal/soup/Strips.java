package org.lifebench.analysis.internal.soup;

/**
 * A fixed bitmap in upright strips. A row of a strip is one word, with its cells in the middle 52 bits. The six at each end are a
 * margin, into which a {@link Field} copies the neighbouring strips' cells.
 */
final class Strips {
    static final int MARGIN = 6;
    static final int STRIP_WIDTH = Long.SIZE - 2 * MARGIN;
    static final int COUNT = 19;
    static final int HEIGHT = 3 * Long.SIZE * MARGIN;
    static final int WIDTH = COUNT * STRIP_WIDTH;
    static final long WINDOW = (1L << STRIP_WIDTH) - 1;
    static final long CELLS = WINDOW << MARGIN;

    /** Strip after strip. */
    final long[] words = new long[COUNT * HEIGHT];

    /** The 52 cells from (x, y) to the right, from the lowest bit up. */
    long window(int x, int y) {
        int at = x / STRIP_WIDTH * HEIGHT + y;
        int offset = x % STRIP_WIDTH;
        return ((words[at] & CELLS) >>> MARGIN + offset | words[at + HEIGHT] >>> MARGIN << STRIP_WIDTH - offset)
                & WINDOW;
    }

    /** Changes the cells that a {@linkplain #window window} has. */
    void toggle(int x, int y, long window) {
        int at = x / STRIP_WIDTH * HEIGHT + y;
        int offset = x % STRIP_WIDTH;
        words[at] ^= window << offset + MARGIN & CELLS;
        words[at + HEIGHT] ^= window >>> STRIP_WIDTH - offset << MARGIN;
    }
}
