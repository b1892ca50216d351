package org.lifebench.extras.ltl.internal.engine;

import java.util.Arrays;

/** Gets each sum from the one above, by what changes along a {@link Rim}. For a square or a diamond, the radius costs nothing. */
final class RimSummer implements Summer {
    private final int radius;
    private final Rim rim;
    private final RunningSums sums;
    private final int[] counts;
    private final short[] changes;
    private final short[] plus;
    private final short[] minus;
    private int width;

    RimSummer(Rim rim, int radius, int widest) {
        this.radius = radius;
        this.rim = rim;
        this.sums = new RunningSums(rim, radius, widest + 2 * radius);
        this.counts = new int[widest];
        this.changes = new short[widest];
        this.plus = new short[widest];
        this.minus = new short[widest];
    }

    /** The shape starts wholly above the window, where its count is 0. */
    @Override
    public void start(int columns) {
        width = columns;
        Arrays.fill(counts, 0, width, 0);
    }

    @Override
    public int[] add(byte[] window, int y, boolean oddStart) {
        sums.add(window, width + 2 * radius, y);
        findChanges(y - radius);
        for (int x = 0; x < width; x++) {
            counts[x] += changes[x];
        }
        return counts;
    }

    private void findChanges(int centreY) {
        Arrays.fill(changes, 0, width, (short) 0);
        for (Rim.Difference line : rim.differences()) {
            int plusY = centreY + line.plus().dy();
            int minusY = centreY + line.minus().dy();
            if (plusY >= 0 || minusY >= 0) {
                // The JIT vectorises a loop over arrays that might be the same only if their indices are equal.
                System.arraycopy(
                        sums.row(line.slope(), plusY), radius + 1 + line.plus().dx(), plus, 0, width);
                System.arraycopy(
                        sums.row(line.slope(), minusY),
                        radius + 1 + line.minus().dx(),
                        minus,
                        0,
                        width);
                addDifference(changes, plus, minus, width);
            }
        }
    }

    private static void addDifference(short[] total, short[] plus, short[] minus, int width) {
        for (int x = 0; x < width; x++) {
            total[x] = (short) (total[x] + plus[x] - minus[x]);
        }
    }
}
