package org.lifebench.engine.internal.hash;

import java.util.Arrays;
import org.lifebench.core.support.WorkSharer;

/** One collection: it marks what some roots need, and slides that down to the lowest ids, which keeps neighbours together. */
final class Collector {
    private static final int READ_AHEAD = 64;

    private final Leaves leaves;
    private final Branches branches;
    private final long[] fetched = new long[3 * READ_AHEAD];
    private Survivors keptLeaves;
    private Survivors keptBranches;
    private int[] unvisited = new int[1024];
    private int unvisitedCount;

    Collector(Leaves leaves, Branches branches) {
        this.leaves = leaves;
        this.branches = branches;
        this.keptLeaves = new Survivors(leaves.count());
        this.keptBranches = new Survivors(branches.count());
    }

    /** Replaces each root by its new id. */
    void collect(int[] roots, WorkSharer workers) {
        if (!mark(roots, true)) {
            keptLeaves = new Survivors(leaves.count());
            keptBranches = new Survivors(branches.count());
            mark(roots, false);
        }
        keptLeaves.number();
        keptBranches.number();
        leaves.compact(keptLeaves);
        branches.compact(keptBranches);
        for (int branch = branches.count() - 1; branch > 0; branch--) {
            renumber(branch);
        }
        Arrays.setAll(roots, i -> newId(roots[i]));
        leaves.reindex(workers);
        branches.reindex(workers);
    }

    /** @return false if it gave up, since all the results would fill more than half of the room */
    private boolean mark(int[] roots, boolean allResults) {
        unvisitedCount = 0;
        for (int root : roots) {
            keep(root);
            if (root > 0) {
                keepResult(branches.memo(root));
            }
        }
        while (unvisitedCount > 0) {
            visitSome(allResults);
            if (allResults && (isMostOf(keptBranches, branches) || isMostOf(keptLeaves, leaves))) {
                return false;
            }
        }
        return true;
    }

    /** A table that holds little of the memory cannot be what fills it, unless it is crowded. */
    private boolean isMostOf(Survivors kept, NodeTable table) {
        boolean matters = table.isCrowded() || 4 * table.recordBytes() > leaves.recordBytes() + branches.recordBytes();
        return matters && kept.count() > table.count() / 2;
    }

    private void visitSome(boolean allResults) {
        int count = Math.min(READ_AHEAD, unvisitedCount);
        for (int i = 0; i < count; i++) {
            int branch = unvisited[--unvisitedCount];
            fetched[3 * i] = branches.word(branch, Branches.NORTH);
            fetched[3 * i + 1] = branches.word(branch, Branches.SOUTH);
            fetched[3 * i + 2] = branches.word(branch, Branches.MEMO);
        }
        for (int i = 0; i < count; i++) {
            for (int half = 0; half < 2; half++) {
                keep(Branches.west(fetched[3 * i + half]));
                keep(Branches.east(fetched[3 * i + half]));
            }
            if (allResults) {
                keepResult(fetched[3 * i + 2]);
            }
        }
    }

    private void keepResult(long memo) {
        if (Memo.hasResult(memo)) {
            keep(Memo.result(memo));
        }
    }

    private void keep(int node) {
        if (node < 0) {
            keptLeaves.add(-node);
        } else if (keptBranches.add(node)) {
            if (unvisitedCount == unvisited.length) {
                unvisited = Arrays.copyOf(unvisited, 2 * unvisitedCount);
            }
            unvisited[unvisitedCount++] = node;
        }
    }

    private void renumber(int branch) {
        long[] chunk = branches.chunk(branch);
        int start = Branches.start(branch);
        for (int at = start; at <= start + Branches.SOUTH; at++) {
            chunk[at] = Branches.pair(newId(Branches.west(chunk[at])), newId(Branches.east(chunk[at])));
        }
        long memo = chunk[start + Branches.MEMO];
        int result = Memo.result(memo);
        boolean kept = Memo.hasResult(memo) && (result < 0 ? keptLeaves.has(-result) : keptBranches.has(result));
        chunk[start + Branches.MEMO] = kept ? Memo.withResult(0, Memo.name(memo), newId(result)) : 0;
    }

    private int newId(int node) {
        return node < 0 ? -keptLeaves.newId(-node) : keptBranches.newId(node);
    }
}
