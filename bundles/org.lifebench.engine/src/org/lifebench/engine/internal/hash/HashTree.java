package org.lifebench.engine.internal.hash;

import java.math.BigInteger;
import org.lifebench.core.spi.Budget;
import org.lifebench.engine.internal.kernel.Kernels;
import org.lifebench.core.spi.OverBudgetException;
import org.lifebench.core.Pattern;
import org.lifebench.core.spi.Progress;
import org.lifebench.core.Quad;
import org.lifebench.core.Rule;
/** Cells on the unbounded plane, as a root node and its place. Loading other cells keeps the remembered results. */
final class HashTree {
    /** The smallest root whose quarters' quarters are branches. */
    private static final int SMALLEST_LEVEL = Evolver.BASE_LEVEL + 2;

    private final Branches branches = new Branches();
    private final NodeIndex.Supply ids = branches.index.newSupply();
    private final Collector collector;
    private final Team team;
    private final QuadBridge bridge;
    private int root;
    private int level = SMALLEST_LEVEL;
    private BigInteger left = BigInteger.ZERO;
    private BigInteger top = BigInteger.ZERO;

    HashTree(Rule rule, Budget budget) {
        Leaves leaves = new Leaves(Quad.planesFor(rule.states() - 1));
        collector = new Collector(leaves, branches, budget);
        team = new Team(leaves, branches, collector, Kernels.fastest(rule), budget.threads());
        bridge = new QuadBridge(leaves, branches, collector);
    }

    boolean isEmpty() {
        return root == 0;
    }

    /** How many results have had to be worked out: a measure of effort that does not depend on the machine. */
    long effort() {
        return team.misses();
    }

    /** Keeps the grid that the pattern's own squares lie on, since a file's regularity follows that. */
    void load(Pattern pattern) throws OverBudgetException {
        int size = Math.max(pattern.root().level(), SMALLEST_LEVEL - 1);
        root = branches.of(bridge.nodeOf(pattern.window(pattern.left(), pattern.top(), size), root), 0, 0, 0, ids);
        level = size + 1;
        left = pattern.left();
        top = pattern.top();
    }

    Pattern pattern() {
        return Pattern.of(bridge.quadOf(root, level), left, top);
    }

    /** Advances 2^exponent generations, or not at all if it throws. */
    void step(int exponent, boolean oddGeneration, Progress progress) throws Abandoned, OverBudgetException {
        while (level > SMALLEST_LEVEL && hasEmptyRim()) {
            makeRoom();
            moveCorner(BigInteger.ONE.shiftLeft(level - 2));
            root = team.leader().centre(root, level--);
        }
        // Cells in the middle quarter of each side cannot leave the middle half within an eighth of the side.
        grow();
        do {
            grow();
        } while (level < exponent + 3);
        root = team.evolve(root, level, exponent, oddGeneration, progress);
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

    private void grow() throws OverBudgetException {
        makeRoom();
        root = branches.of(
                branches.of(0, 0, 0, branches.get(root, 0), ids),
                branches.of(0, 0, branches.get(root, 1), 0, ids),
                branches.of(0, branches.get(root, 2), 0, 0, ids),
                branches.of(branches.get(root, 3), 0, 0, 0, ids),
                ids);
        moveCorner(BigInteger.ONE.shiftLeft(level - 1).negate());
        level++;
    }

    private void makeRoom() throws OverBudgetException {
        if (collector.isDue()) {
            collector.makeRoom(() -> new int[] {root});
        }
    }

    private void moveCorner(BigInteger distance) {
        left = left.add(distance);
        top = top.add(distance);
    }
}
