package org.lifebench.engine.internal.hash;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.lifebench.core.Quad;

/** Makes nodes of {@link Quad}s, at a cost that follows the number of distinct quads. */
final class QuadImporter {
    private final NodeStore store;
    private final Leaves leaves;
    private final NodeTable.Supply leafIds;
    private final NodeTable.Supply branchIds;
    private final long[] content;
    private final long[] rows;
    /** For each row of the quad's leaf, its cells in any state. */
    private final long[] occupied = new long[Quad.LEAF_SIZE];

    QuadImporter(NodeStore store) {
        this.store = store;
        this.leaves = store.leaves;
        this.leafIds = leaves.newSupply();
        this.branchIds = store.branches.newSupply();
        this.content = new long[leaves.words];
        this.rows = new long[leaves.planes * Quad.LEAF_SIZE];
    }

    /** Nothing if there is no room for it. */
    OptionalInt nodeOf(Quad quad) {
        try {
            return OptionalInt.of(nodeOf(quad, new IdentityHashMap<>()));
        } catch (Abandoned full) {
            return OptionalInt.empty();
        }
    }

    private int nodeOf(Quad quad, Map<Quad, Integer> known) throws Abandoned {
        Integer node = quad.isEmpty() ? Integer.valueOf(0) : known.get(quad);
        if (node == null) {
            int[] quarters = new int[4];
            for (int i = 0; i < 4 && !quad.isLeaf(); i++) {
                quarters[i] = nodeOf(quad.child(i), known);
            }
            if (store.isFull() && !store.grow()) {
                throw new Abandoned();
            }
            node = quad.isLeaf()
                    ? nodeOfLeaf(quad)
                    : store.branches.of(quarters[0], quarters[1], quarters[2], quarters[3], branchIds);
            known.put(quad, node);
        }
        return node;
    }

    private int nodeOfLeaf(Quad leaf) {
        Arrays.fill(rows, 0);
        Arrays.fill(occupied, 0);
        for (long left = leaf.occupiedRows(); left != 0; left &= left - 1) {
            int y = Long.numberOfTrailingZeros(left);
            for (int plane = 0; plane < leaves.planes; plane++) {
                rows[plane * Quad.LEAF_SIZE + y] = leaf.row(plane, y);
            }
            occupied[y] = leaf.occupied(y);
        }
        return nodeOfSquare(0, 0, Quad.LEAF_SIZE);
    }

    private int nodeOfSquare(int x, int y, int side) {
        if (side == leaves.layout.size()) {
            leaves.gather(rows, y, x, Quad.LEAF_SIZE, content, 0);
            return leaves.of(content, 0, leafIds);
        }
        int half = side / 2;
        return store.branches.of(halves(x, y, half), halves(x, y + half, half), branchIds);
    }

    /** The pair of nodes for two squares that stand side by side. */
    private long halves(int x, int y, int side) {
        long columns = 0;
        for (int row = y; row < y + side; row++) {
            columns |= occupied[row];
        }
        long west = (1L << side) - 1 << x;
        return Branches.pair(
                (columns & west) == 0 ? 0 : nodeOfSquare(x, y, side),
                (columns & west << side) == 0 ? 0 : nodeOfSquare(x + side, y, side));
    }
}
