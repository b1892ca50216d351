package org.lifebench.engine.internal.hash;

import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;

/**
 * How the cells of a square move, if they all keep to lanes. It has, for each {@link Axis} that this may be so of, the {@link Band}s
 * that hold a cell at some time in a period, counted from the square's top-left corner. Bands are too far apart to affect each
 * other, and each can move one way. So each goes on doing that for as long as the square is left alone, whatever passes it.
 */
final class Lanes {
    final int level;

    /** A bit for each possible axis. */
    final int axes;

    /** The first of those, along which the square is moved. */
    final Axis axis;

    final boolean anyForward;
    final boolean anyBackward;

    /** The numbers of the lanes of its quarters and then its centre, as far as the {@link LaneCatalog} has worked them out. */
    final int[] parts = new int[5];

    private final long[][] bands;

    /** @param bands by axis, in order of their lanes */
    Lanes(int level, int axes, long[][] bands) {
        this.level = level;
        this.axes = axes;
        this.axis = Axis.ALL.get(Integer.numberOfTrailingZeros(axes));
        this.bands = bands;
        int backward = 0;
        for (long band : bands[axis.ordinal()]) {
            backward += Band.isBackward(band) ? 1 : 0;
        }
        this.anyForward = backward < bands[axis.ordinal()].length;
        this.anyBackward = backward > 0;
    }

    long[] bandsOn(Axis along) {
        return bands[along.ordinal()];
    }

    /** Lanes that are right for a square of half the side, at that offset, at any time. They may be more than it has. */
    Lanes part(int x, int y) {
        int side = 1 << level - 1;
        long[] own = bandsOn(axis).clone();
        int count = 0;
        for (long whole : own) {
            long band = Band.moved(whole, -axis.laneOf(x, y));
            if (Band.high(band) >= axis.lowestLane(side) - axis.reach()
                    && Band.low(band) <= axis.highestLane(side) + axis.reach()) {
                own[count++] = band;
            }
        }
        long[][] kept = new long[bands.length][0];
        kept[axis.ordinal()] = Arrays.copyOf(own, count);
        return new Lanes(level - 1, 1 << axis.ordinal(), kept);
    }

    /** The cells of a row that move backward, for a square of up to 32 a side. */
    long backwardCells(int y) {
        long cells = 0;
        int side = 1 << level;
        for (long band : bandsOn(axis)) {
            int low = Band.low(band) - axis.laneOf(0, y);
            int high = Band.high(band) - axis.laneOf(0, y);
            int first = axis.perColumn == 0 ? (low <= 0 ? 0 : side) : Math.clamp(low, 0, side);
            int end = axis.perColumn == 0 ? (high >= 0 ? side : 0) : Math.clamp(high + 1, 0, side);
            cells |= Band.isBackward(band) ? (1L << end) - 1 & -1L << first : 0;
        }
        return cells;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Lanes lanes
                && level == lanes.level
                && axes == lanes.axes
                && Arrays.deepEquals(bands, lanes.bands);
    }

    @Override
    public int hashCode() {
        long mixed = level;
        for (long[] ofAxis : bands) {
            for (long band : ofAxis) {
                mixed = Long.rotateLeft((mixed ^ band) * 0x9E3779B97F4A7C15L, 29);
            }
            mixed++;
        }
        return Long.hashCode(mixed);
    }
}
