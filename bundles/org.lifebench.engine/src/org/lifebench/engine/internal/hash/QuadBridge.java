package org.lifebench.engine.internal.hash;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.lifebench.core.Quad;
import org.lifebench.core.spi.OverBudgetException;

/** Converts between nodes and {@link Quad}s, at a cost that follows the number of distinct squares. */
final class QuadBridge {
    private static final long LOW_HALF = 0xffff_ffffL;
    private static final int MOST_REMEMBERED = 100_000;

    private final Leaves leaves;
    private final Branches branches;
    private final Collector collector;
    private final NodeIndex.Supply leafIds;
    private final NodeIndex.Supply branchIds;

    /** Kept from one export to the next, so that a frame costs only by what has changed. */
    private final Map<Integer, Quad> exported = new HashMap<>();

    private int exportedLimit = MOST_REMEMBERED;
    private int collectionsSeen;

    QuadBridge(Leaves leaves, Branches branches, Collector collector) {
        this.leaves = leaves;
        this.branches = branches;
        this.collector = collector;
        this.leafIds = leaves.index.newSupply();
        this.branchIds = branches.index.newSupply();
    }

    /** @param kept a node that must survive any collection on the way */
    int nodeOf(Quad quad, int kept) throws OverBudgetException {
        Map<Quad, Integer> known = new HashMap<>();
        return nodeOf(
                quad,
                known,
                () -> IntStream.concat(
                                IntStream.of(kept), known.values().stream().mapToInt(Integer::intValue))
                        .toArray());
    }

    Quad quadOf(int node, int level) {
        boolean stale = collectionsSeen != collector.collections() || exported.size() > exportedLimit;
        if (stale) {
            exported.clear();
            collectionsSeen = collector.collections();
        }
        boolean whole = exported.isEmpty();
        Quad quad = export(node, level);
        exportedLimit = whole ? Math.max(MOST_REMEMBERED, 2 * exported.size()) : exportedLimit;
        return quad;
    }

    private int nodeOf(Quad quad, Map<Quad, Integer> known, Supplier<int[]> roots) throws OverBudgetException {
        Integer node = quad.isEmpty() ? Integer.valueOf(0) : known.get(quad);
        if (node == null) {
            int[] quarters = new int[4];
            for (int i = 0; i < 4; i++) {
                quarters[i] = quad.isLeaf() ? leafOf(quad, i) : nodeOf(quad.child(i), known, roots);
            }
            node = branches.of(quarters[0], quarters[1], quarters[2], quarters[3], branchIds);
            known.put(quad, node);
            if (collector.isDue()) {
                collector.makeRoom(roots);
            }
        }
        return node;
    }

    private int leafOf(Quad quad, int quarter) {
        long[] words = new long[leaves.planes * Leaves.WORDS_PER_PLANE];
        int shift = quarter % 2 * Leaves.SIZE;
        for (int i = 0; i < words.length; i++) {
            int plane = i / Leaves.WORDS_PER_PLANE;
            int y = quarter / 2 * Leaves.SIZE + i % Leaves.WORDS_PER_PLANE * 2;
            words[i] = quad.row(plane, y) >>> shift & LOW_HALF | quad.row(plane, y + 1) >>> shift << Leaves.SIZE;
        }
        return leaves.of(words, leafIds);
    }

    private Quad export(int node, int level) {
        Quad quad = node == 0 ? Quad.empty(level) : exported.get(node);
        if (quad == null) {
            quad = level == Quad.LEAF_LEVEL
                    ? exportLeaves(node)
                    : Quad.of(i -> export(branches.get(node, i), level - 1));
            exported.put(node, quad);
        }
        return quad;
    }

    private Quad exportLeaves(int node) {
        long[] rows = new long[leaves.planes * Quad.LEAF_SIZE];
        for (int quarter = 0; quarter < 4; quarter++) {
            int leaf = branches.get(node, quarter);
            int shift = quarter % 2 * Leaves.SIZE;
            for (int i = 0; leaf != 0 && i < leaves.planes * Leaves.WORDS_PER_PLANE; i++) {
                long word = leaves.chunk(leaf)[leaves.start(leaf) + i];
                int row = i / Leaves.WORDS_PER_PLANE * Quad.LEAF_SIZE
                        + quarter / 2 * Leaves.SIZE
                        + i % Leaves.WORDS_PER_PLANE * 2;
                rows[row] |= (word & LOW_HALF) << shift;
                rows[row + 1] |= word >>> Leaves.SIZE << shift;
            }
        }
        return Quad.leaf(rows);
    }
}
