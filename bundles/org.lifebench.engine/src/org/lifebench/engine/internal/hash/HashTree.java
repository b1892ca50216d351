package org.lifebench.engine.internal.hash;

import java.math.BigInteger;
import org.lifebench.core.Pattern;
import org.lifebench.core.Quad;
import org.lifebench.core.Rule;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.OverBudgetException;
import org.lifebench.core.spi.Progress;
import org.lifebench.engine.internal.kernel.Kernels;

/** Cells on the unbounded plane, as a root node and its place. Loading other cells keeps the remembered results. */
final class HashTree {
    /** The smallest root whose quarters' quarters are branches. */
    private static final int SMALLEST_LEVEL = Evolver.BASE_LEVEL + 2;

    private final Branches branches = new Branches();
    private final Collector collector;
    private final Evolver evolver;
    private final QuadBridge bridge;
    private int root;
    private int level = SMALLEST_LEVEL;
    private BigInteger left = BigInteger.ZERO;
    private BigInteger top = BigInteger.ZERO;

    HashTree(Rule rule, Budget budget) {
        Leaves leaves = new Leaves(Quad.planesFor(rule.states() - 1));
        collector = new Collector(leaves, branches, budget);
        evolver = new Evolver(branches, new LeafStepper(leaves, Kernels.fastest(rule)), collector);
        bridge = new QuadBridge(leaves, branches, collector);
    }

    boolean isEmpty() {
        return root == 0;
    }

    long effort() {
        return evolver.misses();
    }

    void load(Pattern pattern) throws OverBudgetException {
        // Growing a root keeps its centre, so a root that fills one quarter keeps the grid that its squares lie on.
        int size = Math.max(pattern.root().level(), SMALLEST_LEVEL - 1);
        int node = branches.of(bridge.nodeOf(pattern.window(pattern.left(), pattern.top(), size)), 0, 0, 0);
        if (collector.isDue()) {
            collector.collect(new int[] {node, root}, 2);
        }
        root = node;
        level = size + 1;
        left = pattern.left();
        top = pattern.top();
    }

    Pattern pattern() {
        return Pattern.of(bridge.quadOf(root, level), left, top);
    }

    /** Advances 2^exponent generations, or not at all if it throws. */
    void step(int exponent, boolean oddGeneration, Progress progress) throws Evolver.Cancelled, OverBudgetException {
        while (level > SMALLEST_LEVEL && hasEmptyRim()) {
            moveCorner(BigInteger.ONE.shiftLeft(level - 2));
            root = evolver.centre(root, level--);
        }
        // Cells in the middle quarter of each side cannot leave the middle half within an eighth of the side.
        grow();
        do {
            grow();
        } while (level < exponent + 3);
        root = evolver.evolve(root, level, exponent, oddGeneration, progress);
        moveCorner(BigInteger.ONE.shiftLeft(level - 2));
        level--;
    }

    private boolean hasEmptyRim() {
        for (int quarter = 0; quarter < 4; quarter++) {
            for (int part = 0; part < 4; part++) {
                if (part != 3 - quarter && branches.get(branches.get(root, quarter), part) != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private void grow() {
        root = branches.of(
                branches.of(0, 0, 0, branches.get(root, 0)),
                branches.of(0, 0, branches.get(root, 1), 0),
                branches.of(0, branches.get(root, 2), 0, 0),
                branches.of(branches.get(root, 3), 0, 0, 0));
        moveCorner(BigInteger.ONE.shiftLeft(level - 1).negate());
        level++;
    }

    private void moveCorner(BigInteger distance) {
        left = left.add(distance);
        top = top.add(distance);
    }
}
