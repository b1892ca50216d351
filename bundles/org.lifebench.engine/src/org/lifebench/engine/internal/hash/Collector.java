package org.lifebench.engine.internal.hash;

import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.OverBudgetException;

/** Keeps the nodes inside the memory budget: enlarges the tables while it can, and otherwise frees what is unreachable. */
final class Collector {
    private final Leaves leaves;
    private final Branches branches;
    private final Budget budget;
    private BitSet markedLeaves = new BitSet();
    private BitSet markedBranches = new BitSet();
    private int collections;

    /** Chunks are never given back, so the most that each kind of node has taken is what counts against the budget. */
    private long leafPeak;

    private long branchPeak;

    Collector(Leaves leaves, Branches branches, Budget budget) {
        this.leaves = leaves;
        this.branches = branches;
        this.budget = budget;
    }

    /** How often ids have been freed. Whatever is keyed by id is stale when this changes. */
    int collections() {
        return collections;
    }

    boolean isDue() {
        return leaves.index.isCrowded() || branches.index.isCrowded() || isOverBudget();
    }

    long bytes() {
        return Math.max(leafPeak, leaves.bytesInUse())
                + Math.max(branchPeak, branches.bytesInUse())
                + leaves.index.bytes()
                + branches.index.bytes();
    }

    private long spareBytes() {
        return budget.memory() - bytes();
    }

    private boolean isOverBudget() {
        return (leaves.bytesInUse() > leafPeak || branches.bytesInUse() > branchPeak) && spareBytes() < 0;
    }

    /**
     * Call this when it {@link #isDue}, with no other thread at work.
     *
     * @param roots gives the nodes that must survive
     */
    void makeRoom(Supplier<int[]> roots) throws OverBudgetException {
        for (NodeIndex index : List.of(leaves.index, branches.index)) {
            if (index.isCrowded()) {
                index.grow(spareBytes());
            }
        }
        if (isDue()) {
            collect(roots.get());
        }
    }

    /** Tells the budget what the nodes take. One thread at a time calls it. */
    void report() {
        budget.cache(bytes());
    }

    private void collect(int[] roots) throws OverBudgetException {
        long before = leaves.bytesInUse() + branches.bytesInUse();

        // What was taken past the budget before this call does not raise the allowance.
        if (bytes() <= budget.memory() + budget.memory() / 8) {
            leafPeak = Math.max(leafPeak, leaves.bytesInUse());
            branchPeak = Math.max(branchPeak, branches.bytesInUse());
        }
        mark(roots, true);
        if (markedBranches.cardinality() > branches.index.count() / 4 * 3
                || markedLeaves.cardinality() > leaves.index.count() / 4 * 3) {
            mark(roots, false);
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

    private void mark(int[] roots, boolean withResults) {
        markedLeaves = new BitSet();
        markedBranches = new BitSet();
        for (int root : roots) {
            mark(root, withResults);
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
