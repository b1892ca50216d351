package org.lifebench.engine.internal.kernel;

import org.lifebench.core.spi.RowStepper;

/**
 * Steps a strip of cells 64 wide by one generation. The result depends on the strip alone, and any thread may call it.
 *
 * <p>Word {@code plane * STRIDE + row} holds one bit of the state of each cell of a row, the leftmost in its lowest bit.
 * Cells outside the strip count as dead, so its edges go wrong by the rule's radius each generation: callers keep a
 * margin, and trust only the middle.
 */
public interface Kernel extends RowStepper {
    /** The most words in a vector. A number of rows to step is a multiple of this. */
    int LANES = ROWS_AT_ONCE;

    /** The first row that may be stepped. Rows before it, and as many after the last, are only read. */
    int FIRST_ROW = 8;

    int ROWS = 512;
    int STRIDE = ROWS + 2 * FIRST_ROW;

    /** The largest radius that the spare rows allow. */
    int MAX_RADIUS = FIRST_ROW;

    /** Writes the rows from {@code start} up to {@code end}. */
    @Override
    void step(long[] from, long[] to, int start, int end);
}
