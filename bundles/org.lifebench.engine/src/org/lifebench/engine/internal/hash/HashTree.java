package org.lifebench.engine.internal.hash;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.lifebench.core.Pattern;
import org.lifebench.core.Quad;
import org.lifebench.core.Rule;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.OverBudgetException;
import org.lifebench.core.spi.Progress;

/** Cells on the unbounded plane, as a root node and its place. Loading other cells keeps the remembered results. */
final class HashTree {
    /** The smallest root whose quarters' quarters are branches, in either layout. */
    private static final int SMALLEST_LEVEL = Quad.LEAF_LEVEL + 2;

    private final Branches branches = new Branches();
    private final NodeIndex.Supply ids = branches.index.newSupply();
    private final Collector collector;
    private final EvolverThreads evolvers;
    private final QuadBridge bridge;
    private int root;
    private int level = SMALLEST_LEVEL;

    /** The root's centre, which stays where it is as the root grows, shrinks and steps. */
    private final BigInteger centreX;

    private final BigInteger centreY;

    HashTree(Rule rule, BigInteger centreX, BigInteger centreY, Budget budget) {
        this.centreX = centreX;
        this.centreY = centreY;
        Leaves leaves = new Leaves(LeafLayout.of(rule), Quad.planesFor(rule.states() - 1));
        collector = new Collector(leaves, branches, budget);
        evolvers = new EvolverThreads(leaves, branches, collector, rule, budget.threads());
        bridge = new QuadBridge(leaves, branches, collector);
    }

    boolean isEmpty() {
        return root == 0;
    }

    /** How many results have had to be worked out: a measure of effort that does not depend on the machine. */
    long effort() {
        return evolvers.misses();
    }

    long bytes() {
        return collector.bytes();
    }

    /** The number of squares of 64 by 64 with cells, counted once for each place where they appear. */
    double leavesUpTo(double limit) {
        return Math.min(limit, leaves(root, level, limit, new HashMap<>()));
    }

    private double leaves(int node, int nodeLevel, double limit, Map<Integer, Double> known) {
        if (node == 0 || nodeLevel == Quad.LEAF_LEVEL) {
            return node == 0 ? 0 : 1;
        }
        if (!known.containsKey(node)) {
            double sum = 0;
            for (int quarter = 0; quarter < 4 && sum < limit; quarter++) {
                sum += leaves(branches.get(node, quarter), nodeLevel - 1, limit, known);
            }
            known.put(node, sum);
        }
        return known.get(node);
    }

    boolean isOnGrid(Pattern pattern) {
        return (pattern.left()
                                .subtract(centreX)
                                .or(pattern.top().subtract(centreY))
                                .intValue()
                        & Quad.LEAF_SIZE - 1)
                == 0;
    }

    void load(Pattern pattern) throws OverBudgetException {
        int size = Math.max(
                SMALLEST_LEVEL,
                pattern.bounds().map(box -> box.levelAround(centreX, centreY)).orElse(0));
        root = bridge.nodeOf(pattern.window(corner(centreX, size), corner(centreY, size), size), root);
        level = size;
        collector.report();
    }

    Pattern pattern() {
        return Pattern.of(bridge.quadOf(root, level), corner(centreX, level), corner(centreY, level));
    }

    private static BigInteger corner(BigInteger centre, int rootLevel) {
        return centre.subtract(BigInteger.ONE.shiftLeft(rootLevel - 1));
    }

    /** Advances 2^exponent generations, or not at all if it throws. */
    void step(int exponent, boolean oddGeneration, Progress progress) throws Abandoned, OverBudgetException {
        while (level > SMALLEST_LEVEL && hasEmptyRim()) {
            makeRoom();
            root = evolvers.leader().centre(root, level--);
        }
        // Cells in the middle quarter of each side cannot leave the middle half within an eighth of the side.
        grow();
        do {
            grow();
        } while (level < exponent + 3);
        root = evolvers.evolve(root, level, exponent, oddGeneration, progress);
        level--;
        collector.report();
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

    private void grow() throws OverBudgetException {
        makeRoom();
        root = branches.of(
                branches.of(0, 0, 0, branches.get(root, 0), ids),
                branches.of(0, 0, branches.get(root, 1), 0, ids),
                branches.of(0, branches.get(root, 2), 0, 0, ids),
                branches.of(branches.get(root, 3), 0, 0, 0, ids),
                ids);
        level++;
    }

    private void makeRoom() throws OverBudgetException {
        if (collector.isDue()) {
            collector.makeRoom(() -> new int[] {root});
        }
    }
}
