package org.lifebench.engine.internal.hash;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.lifebench.core.Rule;
import org.lifebench.core.spi.OverBudgetException;
import org.lifebench.engine.internal.kernel.Kernels;

/** One thread's recursion of HashLife: a branch's central square, some power of two generations on. */
final class Evolver {
    /** A frame holds the branch being stepped, nine squares halfway, and four at the end. */
    private static final int FRAME = 14;

    /** Two threads that both work out a square fewer levels above the base lose less than they would by telling each other. */
    private static final int SHARED_HEIGHT = 3;

    private static final int MISSES_PER_POLL = 128;

    /** A point at which every node that the thread needs is in its frames, so that a collection is safe. */
    @FunctionalInterface
    interface Pause {
        void reached() throws Abandoned, OverBudgetException;
    }

    private final Branches branches;
    private final NodeIndex.Supply ids;
    private final LeafStepper leafStepper;

    /** The level of a branch of leaves. */
    private final int baseLevel;

    /** Threads go through a square from opposite corners, so that they seldom want the same part. */
    private final boolean backwards;

    private final int[] queries = new int[5 * Branches.QUERY];
    private int[] frames = new int[0];
    private int framesInUse;
    private Step step = new Step(0, 0, 0, false, 0);
    private Pause pause = () -> {};
    private long misses;

    Evolver(Branches branches, Leaves leaves, Rule rule, boolean backwards) {
        this.branches = branches;
        this.ids = branches.index.newSupply();
        this.leafStepper = switch (leaves.layout) {
            case LARGE -> new KernelStepper(leaves, Kernels.fastest(rule));
            case SMALL -> new CellStepper(leaves, rule);
        };
        this.baseLevel = leaves.layout.level + 1;
        this.backwards = backwards;
    }

    /** How many results it has had to work out. */
    long misses() {
        return misses;
    }

    /** The nodes that it needs, as of its last pause. */
    IntStream roots() {
        return Arrays.stream(frames, 0, framesInUse);
    }

    int evolve(Step next, Pause listener) throws Abandoned, OverBudgetException {
        step = next;
        pause = listener;
        if (frames.length < FRAME * step.level()) {
            frames = new int[2 * FRAME * step.level()];
        }
        try {
            int known = known(step.root(), step.level());
            return known != Branches.UNKNOWN ? known : workOut(step.root(), step.level(), 0);
        } finally {
            framesInUse = 0;
        }
    }

    private int known(int node, int level) {
        if (level - 2 <= step.exponent()) {
            return branches.get(node, Branches.FULL_RESULT);
        }
        return node == 0 || branches.get(node, Branches.SHORT_STEP) == step.name()
                ? branches.get(node, Branches.SHORT_RESULT)
                : Branches.UNKNOWN;
    }

    private int workOut(int node, int level, int frame) throws Abandoned, OverBudgetException {
        frames[frame] = node;
        if (++misses % MISSES_PER_POLL == 0) {
            framesInUse = frame + 1;
            pause.reached();
        }
        if (level >= baseLevel + SHARED_HEIGHT) {
            branches.set(node, Branches.BEGUN, step.serial());
        }
        boolean full = level - 2 <= step.exponent();
        int result = level == baseLevel
                ? stepLeaves(node, 1 << Math.min(step.exponent(), baseLevel - 2))
                : combine(node, level, frame, full);
        if (full) {
            branches.set(node, Branches.FULL_RESULT, result);
        } else {
            branches.set(node, Branches.SHORT_RESULT, result);
            branches.set(node, Branches.SHORT_STEP, step.name());
        }
        return result;
    }

    private int stepLeaves(int node, int generations) {
        int[] chunk = branches.chunk(node);
        int at = Branches.start(node);
        return leafStepper.step(chunk[at], chunk[at + 1], chunk[at + 2], chunk[at + 3], generations, step.odd());
    }

    /**
     * Nine overlapping squares of half the size give nine of a quarter the size, and those give the four quarters of the
     * result. A full step advances in both stages; a shorter one only takes centres in the first.
     */
    private int combine(int node, int level, int frame, boolean full) throws Abandoned, OverBudgetException {
        int[] held = frames;
        int nine = frame + 1;
        int four = frame + 10;
        overlappingSquares(node, nine);
        held[four] = 0;
        held[four + 1] = 0;
        held[four + 2] = 0;
        held[four + 3] = 0;
        if (full) {
            replaceByResults(nine, 9, level - 1, frame + FRAME);
        } else {
            for (int i = nine; i < four; i++) {
                held[i] = centre(held[i], level - 1);
            }
        }
        for (int i = 0; i < 4; i++) {
            int corner = nine + i + i / 2;
            ask(i, held[corner], held[corner + 1], held[corner + 3], held[corner + 4]);
        }
        branches.lookUp(queries, 4, ids);
        for (int i = 0; i < 4; i++) {
            held[four + i] = answer(i);
        }
        replaceByResults(four, 4, level - 1, frame + FRAME);
        return branches.of(held[four], held[four + 1], held[four + 2], held[four + 3], ids);
    }

    private void overlappingSquares(int node, int first) {
        int[] held = frames;
        int[] chunk = branches.chunk(node);
        int at = Branches.start(node);
        held[first] = chunk[at];
        held[first + 2] = chunk[at + 1];
        held[first + 6] = chunk[at + 2];
        held[first + 8] = chunk[at + 3];
        int[] nw = branches.chunk(chunk[at]);
        int[] ne = branches.chunk(chunk[at + 1]);
        int[] sw = branches.chunk(chunk[at + 2]);
        int[] se = branches.chunk(chunk[at + 3]);
        int a = Branches.start(chunk[at]);
        int b = Branches.start(chunk[at + 1]);
        int c = Branches.start(chunk[at + 2]);
        int d = Branches.start(chunk[at + 3]);
        ask(0, nw[a + 1], ne[b], nw[a + 3], ne[b + 2]);
        ask(1, nw[a + 2], nw[a + 3], sw[c], sw[c + 1]);
        ask(2, nw[a + 3], ne[b + 2], sw[c + 1], se[d]);
        ask(3, ne[b + 2], ne[b + 3], se[d], se[d + 1]);
        ask(4, sw[c + 1], se[d], sw[c + 3], se[d + 2]);
        branches.lookUp(queries, 5, ids);
        held[first + 1] = answer(0);
        held[first + 3] = answer(1);
        held[first + 4] = answer(2);
        held[first + 5] = answer(3);
        held[first + 7] = answer(4);
    }

    private void ask(int number, int nw, int ne, int sw, int se) {
        int at = number * Branches.QUERY;
        queries[at] = nw;
        queries[at + 1] = ne;
        queries[at + 2] = sw;
        queries[at + 3] = se;
    }

    private int answer(int number) {
        return queries[number * Branches.QUERY];
    }

    /** Squares that another thread has begun are left to the end. If one is still not done by then, this thread joins in. */
    private void replaceByResults(int first, int count, int level, int frame) throws Abandoned, OverBudgetException {
        int postponed = 0;
        for (int pending = (1 << count) - 1; pending != 0 || postponed != 0; ) {
            boolean again = pending == 0;
            int left = again ? postponed : pending;
            int bit = backwards ? Integer.highestOneBit(left) : Integer.lowestOneBit(left);
            int at = first + Integer.numberOfTrailingZeros(bit);
            pending &= ~bit;
            postponed &= ~bit;
            int node = frames[at];
            int known = known(node, level);
            if (known != Branches.UNKNOWN) {
                frames[at] = known;
            } else if (!again && branches.get(node, Branches.BEGUN) == step.serial()) {
                postponed |= bit;
            } else {
                int result = workOut(node, level, frame);
                frames[at] = result;
            }
        }
    }

    int centre(int node, int level) {
        if (level == baseLevel) {
            return node == 0 ? 0 : stepLeaves(node, 0);
        }
        return branches.of(corner(node, 0), corner(node, 1), corner(node, 2), corner(node, 3), ids);
    }

    /** The part of a quarter that touches the centre. */
    private int corner(int node, int quarter) {
        return branches.get(branches.get(node, quarter), 3 - quarter);
    }
}
