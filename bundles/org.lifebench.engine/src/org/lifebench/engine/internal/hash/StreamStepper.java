package org.lifebench.engine.internal.hash;

import org.lifebench.core.Rule;

/**
 * The shortcut for squares whose cells all keep to {@link Lanes}, on one thread. Two streams that pass each other meet in a new
 * way at every step, so squares that hold both never repeat. But their future needs no stepping: it is the square shifted forward
 * in some lanes, and shifted backward in the others.
 */
final class StreamStepper {
    /** Below this level squares are many and soon stepped, so looking for lanes in them costs more than it saves. */
    private static final int LOWEST_LEVEL = 10;

    /** A smaller part of a result may turn up anywhere, and should have no lanes but its own. A larger one is spared a survey. */
    private static final int LOWEST_NOTED = 8;

    /** A full step moves a glider by a sixteenth of the side. */
    private static final int SHIFT_DEPTH = 4;

    /** In credit, of which each square that is sifted earns one. */
    private static final int SURVEY_PRICE = 64;

    private static final int TWO_WAY_REWARD = 16 * SURVEY_PRICE;

    private static final int MERGES_BITS = 14;

    private final NodeStore store;
    private final Branches branches;
    private final Leaves leaves;
    private final LaneCatalog catalog;
    private final NodeTable.Supply branchIds;
    private final NodeTable.Supply leafIds;
    private final LaneSurveyor surveyor;
    private final long[] content;

    /** The latest merges, by hash: the two squares, and then the number of their lanes with the result. */
    private long[] merges = {};

    private int renumberingsSeen = -1;
    private long twoWay;

    /** It surveys only while this is above 0, so where streams do not pass each other it takes no more than a sample. */
    private long credit = 8 * TWO_WAY_REWARD;

    StreamStepper(NodeStore store, Rule rule, NodeTable.Supply branchIds) {
        this.store = store;
        this.branches = store.branches;
        this.leaves = store.leaves;
        this.catalog = store.lanes;
        this.branchIds = branchIds;
        this.leafIds = leaves.newSupply();
        this.surveyor = new LaneSurveyor(store, rule, branchIds);
        this.content = new long[leaves.words];
    }

    static boolean worksAt(int level) {
        return level >= LOWEST_LEVEL && level <= LaneSurveyor.HIGHEST_LEVEL;
    }

    /** How many of its results had streams in both directions. */
    long twoWay() {
        return twoWay;
    }

    /**
     * Gives the result of a full step to those branches that keep to lanes. It moves the rest to the front, and tells how many
     * they are.
     */
    int sift(int[] nodes, int count, int level, Attempt attempt) throws Abandoned {
        int left = 0;
        for (int i = 0; i < count; i++) {
            int node = nodes[i];
            int number = LaneCatalog.NONE;
            if (++credit > 0) {
                credit -= SURVEY_PRICE;
                number = surveyor.lanesOf(node, level, attempt);
            }
            if (number == LaneCatalog.NONE) {
                nodes[left++] = node;
            } else {
                int result = resultOf(node, catalog.partOf(number, LaneCatalog.CENTRE), attempt);
                branches.setMemo(node, Memo.withResult(branches.memo(node), attempt.step.nameAt(level), result));
            }
        }
        return left;
    }

    /** @param number of the result's lanes */
    private int resultOf(int node, int number, Attempt attempt) throws Abandoned {
        attempt.check();
        Lanes lanes = catalog.get(number);
        Axis axis = lanes.axis;
        // In sixteenths of the side, the result's corner is at (4, 4).
        int behind = lanes.anyForward ? window(node, 4 - axis.dx, 4 - axis.dy, SHIFT_DEPTH - 1, number) : 0;
        int ahead = lanes.anyBackward ? window(node, 4 + axis.dx, 4 + axis.dy, SHIFT_DEPTH - 1, number) : 0;
        if (lanes.anyForward && lanes.anyBackward) {
            twoWay++;
            credit += TWO_WAY_REWARD;
        }
        if (renumberingsSeen != store.renumberings()) {
            renumberingsSeen = store.renumberings();
            merges = new long[2 << MERGES_BITS];
        }
        return merge(behind, ahead, number, attempt);
    }

    /** The square of 2^depth sixteenths whose corner is at (x, y) sixteenths, and which has those lanes. */
    private int window(int node, int x, int y, int depth, int number) {
        Lanes lanes = catalog.get(number);
        if (!lanes.anyForward && !lanes.anyBackward) {
            return 0;
        }
        if (((x | y) & (1 << depth) - 1) == 0) {
            return descendant(node, x, y, depth);
        }
        long north = 0;
        long south = 0;
        for (int quarter = 0; quarter < 4; quarter++) {
            int part = window(
                    node,
                    x + ((quarter & 1) << depth - 1),
                    y + (quarter >> 1 << depth - 1),
                    depth - 1,
                    catalog.partOf(number, quarter));
            north = Branches.between(north, south);
            south = Branches.between(south, part);
        }
        return branchOf(north, south, number, lanes);
    }

    private int descendant(int node, int x, int y, int depth) {
        int part = node;
        for (int bit = SHIFT_DEPTH - 1; bit >= depth; bit--) {
            part = branches.quarter(part, (y >> bit & 1) * 2 + (x >> bit & 1));
        }
        return part;
    }

    /** The first square in the forward lanes, and the second in the backward ones. */
    private int merge(int first, int second, int number, Attempt attempt) throws Abandoned {
        Lanes lanes = catalog.get(number);
        if (first == second || !lanes.anyForward || !lanes.anyBackward) {
            return lanes.anyBackward ? second : first;
        }
        long squares = Branches.pair(first, second);
        int at = 2 * (Branches.hash(squares, number) & (1 << MERGES_BITS) - 1);
        if (merges[at] != squares || Branches.west(merges[at + 1]) != number) {
            attempt.check();
            int merged = lanes.level == leaves.layout.level()
                    ? mergeLeaves(first, second, lanes)
                    : mergeBranches(first, second, number, attempt);
            merges[at] = squares;
            merges[at + 1] = Branches.pair(number, merged);
        }
        return Branches.east(merges[at + 1]);
    }

    private int mergeBranches(int first, int second, int number, Attempt attempt) throws Abandoned {
        long north = 0;
        long south = 0;
        for (int quarter = 0; quarter < 4; quarter++) {
            int part = merge(
                    branches.quarter(first, quarter),
                    branches.quarter(second, quarter),
                    catalog.partOf(number, quarter),
                    attempt);
            north = Branches.between(north, south);
            south = Branches.between(south, part);
        }
        return branchOf(north, south, number, catalog.get(number));
    }

    private int mergeLeaves(int first, int second, Lanes lanes) {
        for (int word = 0, y = 0; word < content.length; word++) {
            long backward = 0;
            for (int shift = 0; shift < Long.SIZE; shift += leaves.layout.size()) {
                backward |= lanes.backwardCells(y++) << shift;
            }
            content[word] = leaves.word(first, word) & ~backward | leaves.word(second, word) & backward;
        }
        return leaves.of(content, 0, leafIds);
    }

    private int branchOf(long north, long south, int number, Lanes lanes) {
        int branch = branches.of(north, south, branchIds);
        if (lanes.level >= LOWEST_NOTED) {
            surveyor.note(branch, number);
        }
        return branch;
    }
}
