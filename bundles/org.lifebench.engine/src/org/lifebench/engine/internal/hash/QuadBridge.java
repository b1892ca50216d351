package org.lifebench.engine.internal.hash;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.lifebench.core.Quad;
import org.lifebench.core.spi.OverBudgetException;

/** Converts between nodes and {@link Quad}s, at a cost that follows the number of distinct squares. */
final class QuadBridge {
    private static final int MOST_REMEMBERED = 100_000;

    private final Leaves leaves;
    private final Branches branches;
    private final Collector collector;
    private final NodeIndex.Supply leafIds;
    private final NodeIndex.Supply branchIds;
    private final long[] content;

    /** The rows of a branch of leaves. */
    private final long[] square;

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
        this.content = leaves.newContent();
        this.square = new long[leaves.planes * 2 * leaves.layout.size];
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
            if (quad.isLeaf()) {
                long[] rows = new long[leaves.planes * Quad.LEAF_SIZE];
                Arrays.setAll(rows, i -> quad.row(i / Quad.LEAF_SIZE, i % Quad.LEAF_SIZE));
                node = nodeOf(rows, 0, 0, Quad.LEAF_SIZE);
            } else {
                int[] quarters = new int[4];
                for (int i = 0; i < 4; i++) {
                    quarters[i] = nodeOf(quad.child(i), known, roots);
                }
                node = branches.of(quarters[0], quarters[1], quarters[2], quarters[3], branchIds);
            }
            known.put(quad, node);
            if (collector.isDue()) {
                collector.makeRoom(roots);
            }
        }
        return node;
    }

    /** A square of the rows of a {@link Quad}'s leaf. */
    private int nodeOf(long[] rows, int x, int y, int side) {
        if (side == leaves.layout.size) {
            leaves.gather(rows, y, x, Quad.LEAF_SIZE, content);
            return leaves.of(content, leafIds);
        }
        int half = side / 2;
        return branches.of(
                nodeOf(rows, x, y, half),
                nodeOf(rows, x + half, y, half),
                nodeOf(rows, x, y + half, half),
                nodeOf(rows, x + half, y + half, half),
                branchIds);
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
        draw(node, 0, 0, Quad.LEAF_SIZE, rows);
        return Quad.leaf(rows);
    }

    private void draw(int branch, int x, int y, int side, long[] rows) {
        int half = side / 2;
        if (branch == 0) {
            return;
        }
        if (half > leaves.layout.size) {
            for (int i = 0; i < 4; i++) {
                draw(branches.get(branch, i), x + i % 2 * half, y + i / 2 * half, half, rows);
            }
            return;
        }
        leaves.spread(branches.get(branch, 0), branches.get(branch, 1), square, 0, side);
        leaves.spread(branches.get(branch, 2), branches.get(branch, 3), square, half, side);
        for (int plane = 0; plane < leaves.planes; plane++) {
            for (int row = 0; row < side; row++) {
                rows[plane * Quad.LEAF_SIZE + y + row] |= square[plane * side + row] << x;
            }
        }
    }
}
