package org.lifebench.engine.internal.hash;

import java.math.BigInteger;
import org.lifebench.core.Board;
import org.lifebench.core.Rule;
import org.lifebench.core.Topology;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.OverBudgetException;
import org.lifebench.core.spi.Progress;
import org.lifebench.engine.internal.MeteredUniverse;

/**
 * HashLife on the unbounded plane. Any distance is covered in steps that are powers of two, since only those are
 * remembered. The step doubles while steps are cheap and halves when they are dear, which keeps progress steady and
 * loses little to a cancellation.
 */
public final class HashUniverse implements MeteredUniverse {
    /** In results worked out. */
    private static final long CHEAP_STEP = 200_000;

    private static final long DEAR_STEP = 16 * CHEAP_STEP;

    /** The longest step of a branch of large leaves. */
    private static final int FIRST_EXPONENT = LeafLayout.LARGE.level - 1;

    /** Measured on large patterns, where fetching nodes from memory takes most of the time. */
    private static final double COST_OF_A_RESULT = 1.8;

    /** With small leaves a result is no dearer, but the unit is: a tile's pass asks the rule about each cell. */
    private static final double COST_BESIDE_SLOW_TILES = 0.02;

    private static final double GAIN_FROM_HELPERS = 1.5;
    private static final int LARGEST_LEVEL_OFF_GRID = 10;

    private final Rule rule;
    private final HashTree tree;
    private final double costOfResult;
    private BigInteger generation = BigInteger.ZERO;
    private int preferredExponent = FIRST_EXPONENT;

    /** An empty universe whose squares, of every size, have a corner at (gridX, gridY). */
    public HashUniverse(Rule rule, BigInteger gridX, BigInteger gridY, Budget budget) {
        this.rule = rule;
        this.tree = new HashTree(rule, gridX, gridY, budget);
        this.costOfResult = (LeafLayout.of(rule) == LeafLayout.LARGE ? COST_OF_A_RESULT : COST_BESIDE_SLOW_TILES)
                / (budget.threads() > 1 ? GAIN_FROM_HELPERS : 1);
    }

    /** A large pattern's regularity follows its own squares, so one that lies off this tree's grid needs another tree. */
    @Override
    public boolean load(Board board) throws OverBudgetException {
        boolean suits = board.pattern().root().level() <= LARGEST_LEVEL_OFF_GRID || tree.isOnGrid(board.pattern());
        if (suits) {
            take(board);
        }
        return suits;
    }

    /** Goes on from a board of the same rule, keeping the remembered results. */
    public void take(Board board) throws OverBudgetException {
        tree.load(board.pattern());
        generation = board.generation();
        preferredExponent = FIRST_EXPONENT;
    }

    @Override
    public void advance(BigInteger generations, Progress progress) throws OverBudgetException {
        BigInteger goal = generation.add(generations);
        while (generation.compareTo(goal) < 0 && !progress.isCancelled()) {
            if (tree.isEmpty()) {
                generation = goal;
                return;
            }
            boolean odd = rule.alternates() && generation.testBit(0);
            // The low bits go first. Each step then starts at a multiple of itself, where earlier results are of use.
            BigInteger evenPart = goal.subtract(generation)
                    .subtract(rule.alternates() && goal.testBit(0) ? BigInteger.ONE : BigInteger.ZERO);
            int exponent = odd || evenPart.signum() == 0 ? 0 : Math.min(preferredExponent, evenPart.getLowestSetBit());
            long effortBefore = tree.effort();
            try {
                tree.step(exponent, odd, progress);
            } catch (Abandoned cancelled) {
                return;
            }
            generation = generation.add(BigInteger.ONE.shiftLeft(exponent));
            adapt(exponent, tree.effort() - effortBefore);
            progress.reached(generation);
        }
    }

    private void adapt(int exponent, long effort) {
        if (effort < CHEAP_STEP && exponent == preferredExponent) {
            preferredExponent++;
        } else if (effort > DEAR_STEP) {
            preferredExponent = Math.max(FIRST_EXPONENT, exponent - 1);
        }
    }

    @Override
    public double cost() {
        return tree.effort() * costOfResult;
    }

    @Override
    public double leaves() {
        return leavesUpTo(Double.POSITIVE_INFINITY);
    }

    @Override
    public double leavesUpTo(double limit) {
        return tree.leavesUpTo(limit);
    }

    public long bytes() {
        return tree.bytes();
    }

    @Override
    public BigInteger generation() {
        return generation;
    }

    @Override
    public Board board() {
        return new Board(tree.pattern(), rule, Topology.UNBOUNDED, generation);
    }
}
