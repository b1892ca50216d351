package org.lifebench.engine.internal.hash;

import java.util.Arrays;
import org.lifebench.core.spi.OverBudgetException;
import org.lifebench.core.spi.Progress;

/** The recursion of HashLife: a branch's central square, some power of two generations on. */
final class Evolver {
    /** The level of a branch of leaves. */
    static final int BASE_LEVEL = Leaves.LEVEL + 1;

    /** A frame holds the branch being stepped, nine squares halfway, and four at the end. */
    private static final int FRAME = 14;

    private static final int MISSES_PER_POLL = 256;

    /** Unwinds a step that was cancelled. What it had worked out stays remembered. */
    static final class Cancelled extends Exception {
        Cancelled() {
            super(null, null, false, false);
        }
    }

    private final Branches branches;
    private final LeafStepper leafStepper;
    private final Collector collector;

    /** Every node that an unfinished step still needs, so that a collection can happen in the middle of one. */
    private int[] frames = new int[0];

    private Progress progress = Progress.NONE;
    private int exponent;
    private boolean odd;

    /** Tells this step's short results from those of other steps. */
    private int stepName;

    private long misses;

    Evolver(Branches branches, LeafStepper leafStepper, Collector collector) {
        this.branches = branches;
        this.leafStepper = leafStepper;
        this.collector = collector;
    }

    /** How many results have had to be worked out: a measure of effort that does not depend on the machine. */
    long misses() {
        return misses;
    }

    /**
     * @param stepExponent the step is 2 to this power, at most {@code level - 2}
     * @param oddGeneration only a step of one generation may start from an odd one
     */
    int evolve(int root, int level, int stepExponent, boolean oddGeneration, Progress listener)
            throws Cancelled, OverBudgetException {
        exponent = stepExponent;
        odd = oddGeneration;
        stepName = oddGeneration ? -1 : stepExponent;
        progress = listener;
        if (frames.length < FRAME * level) {
            frames = new int[2 * FRAME * level];
        }
        return result(root, level, 0);
    }

    private int result(int node, int level, int frame) throws Cancelled, OverBudgetException {
        if (node == 0) {
            return 0;
        }
        if (level - 2 <= exponent) {
            int known = branches.get(node, Branches.FULL_RESULT);
            return known != Branches.UNKNOWN ? known : remember(node, level, frame, Branches.FULL_RESULT);
        }
        int known = branches.get(node, Branches.SHORT_RESULT);
        return known != Branches.UNKNOWN && branches.get(node, Branches.SHORT_STEP) == stepName
                ? known
                : remember(node, level, frame, Branches.SHORT_RESULT);
    }

    private int remember(int node, int level, int frame, int field) throws Cancelled, OverBudgetException {
        frames[frame] = node;
        if (++misses % MISSES_PER_POLL == 0) {
            poll(frame + 1);
        }
        int result = level == BASE_LEVEL
                ? stepLeaves(node, 1 << Math.min(exponent, BASE_LEVEL - 2))
                : combine(node, level, frame, field == Branches.FULL_RESULT);
        branches.set(node, field, result);
        if (field == Branches.SHORT_RESULT) {
            branches.set(node, Branches.SHORT_STEP, stepName);
        }
        return result;
    }

    private void poll(int roots) throws Cancelled, OverBudgetException {
        if (progress.isCancelled()) {
            throw new Cancelled();
        }
        if (collector.isDue()) {
            collector.collect(frames, roots);
        }
    }

    private int stepLeaves(int node, int generations) {
        return leafStepper.step(
                quarter(node, 0), quarter(node, 1), quarter(node, 2), quarter(node, 3), generations, odd);
    }

    /**
     * Nine overlapping squares of half the size give nine of a quarter the size, and those give the four quarters of the
     * result. A full step advances in both stages; a shorter one only takes centres in the first.
     */
    private int combine(int node, int level, int frame, boolean full) throws Cancelled, OverBudgetException {
        int[] held = frames;
        int nw = quarter(node, 0);
        int ne = quarter(node, 1);
        int sw = quarter(node, 2);
        int se = quarter(node, 3);
        int nine = frame + 1;
        int four = frame + 10;
        Arrays.fill(held, four, four + 4, 0);
        held[nine] = nw;
        held[nine + 1] = branches.of(quarter(nw, 1), quarter(ne, 0), quarter(nw, 3), quarter(ne, 2));
        held[nine + 2] = ne;
        held[nine + 3] = branches.of(quarter(nw, 2), quarter(nw, 3), quarter(sw, 0), quarter(sw, 1));
        held[nine + 4] = branches.of(quarter(nw, 3), quarter(ne, 2), quarter(sw, 1), quarter(se, 0));
        held[nine + 5] = branches.of(quarter(ne, 2), quarter(ne, 3), quarter(se, 0), quarter(se, 1));
        held[nine + 6] = sw;
        held[nine + 7] = branches.of(quarter(sw, 1), quarter(se, 0), quarter(sw, 3), quarter(se, 2));
        held[nine + 8] = se;
        for (int i = nine; i < nine + 9; i++) {
            held[i] = full ? result(held[i], level - 1, frame + FRAME) : centre(held[i], level - 1);
        }
        for (int i = 0; i < 4; i++) {
            int corner = nine + i + i / 2;
            held[four + i] = branches.of(held[corner], held[corner + 1], held[corner + 3], held[corner + 4]);
        }
        for (int i = four; i < four + 4; i++) {
            held[i] = result(held[i], level - 1, frame + FRAME);
        }
        return branches.of(held[four], held[four + 1], held[four + 2], held[four + 3]);
    }

    int centre(int node, int level) {
        if (level == BASE_LEVEL) {
            return node == 0 ? 0 : stepLeaves(node, 0);
        }
        return branches.of(
                quarter(quarter(node, 0), 3),
                quarter(quarter(node, 1), 2),
                quarter(quarter(node, 2), 1),
                quarter(quarter(node, 3), 0));
    }

    private int quarter(int node, int index) {
        return branches.get(node, index);
    }
}
