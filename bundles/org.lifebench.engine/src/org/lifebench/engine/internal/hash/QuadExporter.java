package org.lifebench.engine.internal.hash;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.lifebench.core.Quad;

/** Makes {@link Quad}s of nodes. It keeps them from one export to the next, so that a frame costs only by what has changed. */
final class QuadExporter {
    private static final int FEWEST_KEPT = 100_000;

    private final NodeStore store;
    private final Branches branches;
    private final long[] rows;
    private final Map<Integer, Quad> exported = new HashMap<>();
    private int mostKept = FEWEST_KEPT;
    private int collectionsSeen;

    QuadExporter(NodeStore store) {
        this.store = store;
        this.branches = store.branches;
        this.rows = new long[store.leaves.planes * Quad.LEAF_SIZE];
    }

    Quad quadOf(int node, int level) {
        if (collectionsSeen != store.collections() || exported.size() > mostKept) {
            exported.clear();
            collectionsSeen = store.collections();
        }
        boolean whole = exported.isEmpty();
        Quad quad = node == 0 ? Quad.empty(level) : export(node, level);
        mostKept = whole ? Math.max(FEWEST_KEPT, 2 * exported.size()) : mostKept;
        return quad;
    }

    private Quad export(int node, int level) {
        Quad quad = exported.get(node);
        if (quad == null) {
            quad = level == Quad.LEAF_LEVEL ? exportLeaf(node) : exportBranch(node, level);
            exported.put(node, quad);
        }
        return quad;
    }

    private Quad exportBranch(int node, int level) {
        Quad[] quarters = new Quad[4];
        for (int i = 0; i < 4; i++) {
            int quarter = branches.quarter(node, i);
            quarters[i] = quarter == 0 ? Quad.empty(level - 1) : export(quarter, level - 1);
        }
        return Quad.of(quarters[0], quarters[1], quarters[2], quarters[3]);
    }

    private Quad exportLeaf(int node) {
        Arrays.fill(rows, 0);
        draw(node, 0, 0, Quad.LEAF_SIZE);
        return Quad.leaf(rows);
    }

    private void draw(int node, int x, int y, int side) {
        if (node < 0) {
            store.leaves.spread(node, rows, y, x, Quad.LEAF_SIZE);
        }
        for (int i = 0; i < 4 && node > 0; i++) {
            draw(branches.quarter(node, i), x + (i & 1) * side / 2, y + (i >> 1) * side / 2, side / 2);
        }
    }
}
