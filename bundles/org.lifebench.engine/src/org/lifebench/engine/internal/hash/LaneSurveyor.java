package org.lifebench.engine.internal.hash;

import java.util.Arrays;
import org.lifebench.core.Rule;
import org.lifebench.engine.internal.kernel.Kernel;
import org.lifebench.engine.internal.kernel.Kernels;

/** Finds the {@link Lanes} of branches, on one thread, and has the branches remember them. */
final class LaneSurveyor {
    /** The lanes of a larger square would not fit a {@link Band}. */
    static final int HIGHEST_LEVEL = 28;

    /** The nine overlapping squares, by their places in reading order. Most branches fail at a quarter, which needs no look-up. */
    private static final int[] QUARTERS_FIRST = {0, 2, 6, 8, 4, 1, 3, 5, 7};

    private static final long[] NO_BANDS = {};

    private final Branches branches;
    private final Leaves leaves;
    private final LaneCatalog catalog;
    private final NodeTable.Supply ids;
    private final Kernel kernel;
    private final int baseLevel;
    private final int side;
    private final BandJoiner joiner = new BandJoiner();
    /** For each level, the numbers of the nine parts of the branch that is being surveyed there. */
    private final int[] parts = new int[9 * (HIGHEST_LEVEL + 1)];

    private final long[][] generations = new long[Axis.PERIOD + 1][];
    private final long[] occupied;

    LaneSurveyor(NodeStore store, Rule rule, NodeTable.Supply ids) {
        this.branches = store.branches;
        this.leaves = store.leaves;
        this.catalog = store.lanes;
        this.ids = ids;
        this.kernel = Kernels.fastest(rule).even();
        this.baseLevel = store.baseLevel();
        this.side = 1 << baseLevel;
        this.occupied = new long[side];
        for (int done = 0; done <= Axis.PERIOD; done++) {
            generations[done] = new long[side + 2 * Kernel.FIRST_ROW];
        }
    }

    /** Its number in the catalog. The branch is not empty. */
    int lanesOf(int branch, int level, Attempt attempt) throws Abandoned {
        int number = Memo.lanes(branches.memo(branch));
        if (number == LaneCatalog.UNKNOWN) {
            number = level == baseLevel ? watch(branch) : survey(branch, level, attempt);
            note(branch, number);
        }
        return number;
    }

    /** Has a branch remember these lanes, unless it knows its own. */
    void note(int branch, int number) {
        long memo = branches.memo(branch);
        if (branch != 0 && Memo.lanes(memo) == LaneCatalog.UNKNOWN) {
            branches.replaceMemo(branch, memo, Memo.withLanes(memo, number));
        }
    }

    /** Nine overlapping squares see every cell together with all that can affect it. */
    private int survey(int branch, int level, Attempt attempt) throws Abandoned {
        for (int quarter = 0; quarter < 4; quarter++) {
            if (Memo.lanes(branches.word(branches.quarter(branch, quarter), Branches.MEMO)) == LaneCatalog.NONE) {
                return LaneCatalog.NONE;
            }
        }
        int axes = (1 << Axis.ALL.size()) - 1;
        for (int place : QUARTERS_FIRST) {
            attempt.check();
            int part = branches.ninth(branch, place, ids);
            int number = part == 0 ? LaneCatalog.UNKNOWN : lanesOf(part, level - 1, attempt);
            parts[9 * level + place] = number;
            axes &= part == 0 ? axes : number == LaneCatalog.NONE ? 0 : catalog.get(number).axes;
            if (axes == 0) {
                return LaneCatalog.NONE;
            }
        }
        return numberOf(level, axes);
    }

    /** Puts the lanes together, from the parts or the generations that are at hand. */
    private int numberOf(int level, int candidates) {
        long[][] bands = {NO_BANDS, NO_BANDS, NO_BANDS, NO_BANDS};
        int axes = 0;
        for (int left = candidates; left != 0; left &= left - 1) {
            Axis axis = Axis.ALL.get(Integer.numberOfTrailingZeros(left));
            if (level == baseLevel) {
                addWatched(axis);
            } else {
                addParts(axis, level);
            }
            long[] joined = joiner.finish(axis);
            if (joined != null) {
                bands[axis.ordinal()] = joined;
                axes |= 1 << axis.ordinal();
            }
        }
        return axes == 0 ? LaneCatalog.NONE : catalog.numberOf(new Lanes(level, axes, bands));
    }

    private void addParts(Axis axis, int level) {
        for (int place = 0; place < 9; place++) {
            int number = parts[9 * level + place];
            int offset = axis.laneOf(place % 3 << level - 2, place / 3 << level - 2);
            for (long band : number == LaneCatalog.UNKNOWN
                    ? NO_BANDS
                    : catalog.get(number).bandsOn(axis)) {
                joiner.add(Band.moved(band, offset));
            }
        }
    }

    /** Runs a branch of leaves for a period. */
    private int watch(int branch) {
        Arrays.fill(generations[0], 0);
        Arrays.fill(occupied, 0);
        leaves.spread(
                branches.word(branch, Branches.NORTH),
                branches.word(branch, Branches.SOUTH),
                generations[0],
                Kernel.FIRST_ROW,
                0,
                0);
        for (int done = 0; done <= Axis.PERIOD; done++) {
            if (done > 0) {
                kernel.step(generations[done - 1], generations[done], Kernel.FIRST_ROW, Kernel.FIRST_ROW + side);
            }
            long trusted = trustedColumns(done);
            for (int y = done; y < side - done; y++) {
                occupied[y] |= generations[done][Kernel.FIRST_ROW + y] & trusted;
            }
        }
        return numberOf(baseLevel, (1 << Axis.ALL.size()) - 1);
    }

    private void addWatched(Axis axis) {
        for (int lane = axis.lowestLane(side); lane <= axis.highestLane(side); lane += Long.SIZE) {
            addWatched(axis, lane);
        }
    }

    /** Adds 64 lanes from that one on, since a set of so many is one word. */
    private void addWatched(Axis axis, int first) {
        long[] start = generations[0];
        long[] end = generations[Axis.PERIOD];
        long used = 0;
        long notForward = 0;
        long notBackward = 0;
        long trusted = trustedColumns(Axis.PERIOD);
        for (int y = 0, row = Kernel.FIRST_ROW; y < side; y++, row++) {
            long columns = y < Axis.PERIOD || y >= side - Axis.PERIOD ? 0 : trusted;
            long unlikeForward = (end[row] ^ start[row - axis.dy] << axis.dx) & columns;
            long unlikeBackward = (end[row] ^ start[row + axis.dy] >>> axis.dx) & columns;
            if ((occupied[y] | unlikeForward | unlikeBackward) != 0) {
                used |= axis.lanesOf(occupied[y], y, first);
                notForward |= axis.lanesOf(unlikeForward, y, first);
                notBackward |= axis.lanesOf(unlikeBackward, y, first);
            }
        }
        long stuck = Long.lowestOneBit(notForward & notBackward);
        for (long left = stuck != 0 ? stuck : used; left != 0; left &= left - 1) {
            int bit = Long.numberOfTrailingZeros(left);
            int flags = (int) (notForward >>> bit & 1) * Band.NOT_FORWARD
                    | (int) (notBackward >>> bit & 1) * Band.NOT_BACKWARD;
            joiner.add(Band.of(first + bit, first + bit, flags));
        }
    }

    /** Those that are right after so many generations, in which the unknown has crept in from each edge by as many cells. */
    private long trustedColumns(int done) {
        return -1L >>> Long.SIZE - side + done & -1L << done;
    }
}
