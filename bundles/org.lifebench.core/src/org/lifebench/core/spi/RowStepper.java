package org.lifebench.core.spi;

/**
 * Steps rows of 64 two-state cells, for work on a great many small patterns, to which a {@link Universe} would add too much. A row's
 * lowest bit is its leftmost cell. Cells beyond the sides count as dead. Any thread may call it.
 */
@FunctionalInterface
public interface RowStepper {
    /** The number of rows in one call is a multiple of this. */
    int ROWS_AT_ONCE = 8;

    /** Writes the next generation of the rows from {@code start} up to {@code end}. It reads one more row at each end. */
    void step(long[] from, long[] to, int start, int end);
}
