package org.lifebench.engine.internal.hash;

import java.math.BigInteger;
import org.lifebench.core.Board;
import org.lifebench.core.Rule;
import org.lifebench.core.Topology;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.OverBudgetException;
import org.lifebench.core.spi.Progress;
import org.lifebench.core.spi.Universe;

/**
 * HashLife on the unbounded plane. Any distance is covered in steps that are powers of two, since only those are
 * remembered. The step doubles while steps are cheap and halves when they are dear, which keeps progress steady and
 * loses little to a cancellation.
 */
public final class HashUniverse implements Universe {
    private static final long CHEAP_STEP = Long.getLong("cheap", 200_000);
    private static final long DEAR_STEP = 16 * CHEAP_STEP;

    private final Rule rule;
    private final HashTree tree;
    private BigInteger generation;
    private int preferredExponent = 4;

    public HashUniverse(Board board, Budget budget) throws OverBudgetException {
        this.rule = board.rule();
        this.tree = new HashTree(rule, budget);
        this.generation = board.generation();
        tree.load(board.pattern());
    }

    /** Goes on from another board of the same rule, keeping the remembered results. */
    public void load(Board board) throws OverBudgetException {
        tree.load(board.pattern());
        generation = board.generation();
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
            // Odd bits go first. Each step then starts at a multiple of itself, where the last one's results are of use.
int exponent = odd
                    ? 0
                    : Math.min(preferredExponent, goal.subtract(generation).getLowestSetBit());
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
            preferredExponent = Math.max(4, exponent - 1);
        }
    }

    @Override
    public BigInteger generation() {
        return generation;
    }

    @Override
    public Board board() {
        if (Boolean.getBoolean("st")) System.out.println("misses "+tree.effort()+" exp "+preferredExponent);
return new Board(tree.pattern(), rule, Topology.UNBOUNDED, generation);
    }
}
