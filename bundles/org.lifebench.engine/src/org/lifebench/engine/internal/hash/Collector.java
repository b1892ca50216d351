package org.lifebench.engine.internal.hash;

import java.util.BitSet;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.OverBudgetException;

/** Keeps the nodes inside the memory budget, by marking what is reachable and freeing the rest. */
final class Collector {
    private final Leaves leaves;
    private final Branches branches;
    private final Budget budget;
    private BitSet markedLeaves = new BitSet();
    private BitSet markedBranches = new BitSet();
    private int collections;

    Collector(Leaves leaves, Branches branches, Budget budget) {
        this.leaves = leaves;
        this.branches = branches;
        this.budget = budget;
    }

    /** How often ids have been freed. Whatever is keyed by id is stale when this changes. */
    int collections() {
        return collections;
    }

    long bytes() {
        return leaves.bytesInUse() + leaves.index.bytes() + branches.bytesInUse() + branches.index.bytes();
    }

    boolean isDue() {
        return bytes() > budget.memory() || leaves.index.isNearlyFull() || branches.index.isNearlyFull();
    }

    /** @param roots the first {@code count} are the nodes that must survive */
    void collect(int[] roots, int count) throws OverBudgetException {
        long before = leaves.bytesInUse() + branches.bytesInUse();
        mark(roots, count, true);
        if (markedBranches.cardinality() > branches.index.count() / 4 * 3
                || markedLeaves.cardinality() > leaves.index.count() / 4 * 3) {
            mark(roots, count, false);
            forgetUnmarkedResults();
        }
        leaves.index.retain(markedLeaves);
        branches.index.retain(markedBranches);
        collections++;
        // With less room than this, the run would do little but collect.
        if (isDue() || leaves.bytesInUse() + branches.bytesInUse() > before / 16 * 15) {
            throw new OverBudgetException(budget.memory());
        }
    }

    private void mark(int[] roots, int count, boolean withResults) {
        markedLeaves = new BitSet();
        markedBranches = new BitSet();
        for (int i = 0; i < count; i++) {
            mark(roots[i], withResults);
        }
    }

    private void mark(int node, boolean withResults) {
        if (isMarked(node)) {
            return;
        }
        if (node < 0) {
            markedLeaves.set(-node);
            return;
        }
        markedBranches.set(node);
        for (int field = 0; field <= (withResults ? Branches.SHORT_RESULT : 3); field++) {
            mark(branches.get(node, field), withResults);
        }
    }

    private boolean isMarked(int node) {
        return node == 0 || node == Branches.UNKNOWN || (node < 0 ? markedLeaves.get(-node) : markedBranches.get(node));
    }

    private void forgetUnmarkedResults() {
        for (int node = markedBranches.nextSetBit(0); node >= 0; node = markedBranches.nextSetBit(node + 1)) {
            for (int field = Branches.FULL_RESULT; field <= Branches.SHORT_RESULT; field++) {
                if (!isMarked(branches.get(node, field))) {
                    branches.set(node, field, Branches.UNKNOWN);
                }
            }
        }
    }
}
