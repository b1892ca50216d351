package org.lifebench.extras.ltl.internal.engine;

/**
 * Sums of live cells along each slope, for the latest rows of a window. They wrap at 16 bits, which does no harm, since
 * only differences over a line of a rim are used. Entry x + 1 is column x, and the entry at each end is 0.
 */
final class RunningSums {
    /** By slope, then by row modulo the number kept. A slope that is not used has no rows. */
    private final short[][][] sums = new short[Slope.values().length][][];

    private final short[] live;
    private final short[] blank;
    private final int kept;

    RunningSums(Rim rim, int radius, int widest) {
        this.kept = rowsKept(radius);
        this.live = new short[widest + 2];
        this.blank = new short[widest + 2];
        for (Slope slope : Slope.values()) {
            sums[slope.ordinal()] = new short[rim.uses(slope) ? kept : 0][widest + 2];
        }
    }

    private static int rowsKept(int radius) {
        return 2 * radius + 3;
    }

    static long mostBytes(int radius, int widest) {
        return (long) Slope.values().length * rowsKept(radius) * (widest + 2) * Short.BYTES;
    }

    /** Rows above the window are all 0. */
    short[] row(Slope slope, int y) {
        return y < 0 ? blank : sums[slope.ordinal()][y % kept];
    }

    /** Takes in the window's next row. */
    void add(byte[] window, int width, int y) {
        if (sums[Slope.LEVEL.ordinal()].length > 0) {
            sumLevel(window, y * width, width, row(Slope.LEVEL, y));
        }
        boolean falling = sums[Slope.FALLING.ordinal()].length > 0;
        boolean rising = sums[Slope.RISING.ordinal()].length > 0;
        if (falling || rising) {
            markLive(window, y * width, width);
        }
        if (falling) {
            sumDiagonal(Slope.FALLING, width, y);
        }
        if (rising) {
            sumDiagonal(Slope.RISING, width, y);
        }
    }

    /** 1 for state 1 and otherwise 0, with no branch for a soup to defeat. */
    private static int liveness(byte state) {
        return (state & 0xff ^ 1) - 1 >>> 31;
    }

    private static void sumLevel(byte[] window, int start, int width, short[] row) {
        int sum = 0;
        for (int x = 0; x < width; x++) {
            sum += liveness(window[start + x]);
            row[x + 1] = (short) sum;
        }
    }

    private void markLive(byte[] window, int start, int width) {
        for (int x = 0; x < width; x++) {
            live[x + 1] = (short) liveness(window[start + x]);
        }
    }

    private void sumDiagonal(Slope slope, int width, int y) {
        short[] row = row(slope, y);
        System.arraycopy(row(slope, y - 1), 1 - slope.drop, row, 1, width);
        for (int x = 1; x <= width; x++) {
            row[x] += live[x];
        }
        row[width + 1] = 0;
    }
}
