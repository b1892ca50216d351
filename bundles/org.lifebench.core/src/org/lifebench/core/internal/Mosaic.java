package org.lifebench.core.internal;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.lifebench.core.Cell;
import org.lifebench.core.Pattern;
import org.lifebench.core.Quad;

/** Builds the tree above a set of leaves. */
public final class Mosaic {
    private Mosaic() {}

    /** @param leaves by their position divided by the leaf size */
    public static Pattern assemble(Map<Cell, Quad> leaves) {
        if (leaves.isEmpty()) {
            return Pattern.EMPTY;
        }
        long west = leaves.keySet().stream().mapToLong(Cell::x).min().orElseThrow();
        long north = leaves.keySet().stream().mapToLong(Cell::y).min().orElseThrow();
        // Counted from the north-west, positions are never negative, so halving them ends at one root.
        Map<Cell, Quad> layer = HashMap.newHashMap(leaves.size());
        for (Map.Entry<Cell, Quad> leaf : leaves.entrySet()) {
            layer.put(new Cell(leaf.getKey().x() - west, leaf.getKey().y() - north), leaf.getValue());
        }
        for (int level = Quad.LEAF_LEVEL; layer.size() > 1; level++) {
            layer = parents(layer, Quad.empty(level));
        }
        return Pattern.of(
                layer.values().iterator().next(),
                BigInteger.valueOf(west).shiftLeft(Quad.LEAF_LEVEL),
                BigInteger.valueOf(north).shiftLeft(Quad.LEAF_LEVEL));
    }

    private static Map<Cell, Quad> parents(Map<Cell, Quad> layer, Quad empty) {
        Map<Cell, Quad> parents = new HashMap<>();
        for (Cell child : layer.keySet()) {
            long x = child.x() >> 1;
            long y = child.y() >> 1;
            parents.computeIfAbsent(
                    new Cell(x, y),
                    _ -> Quad.of(i -> layer.getOrDefault(new Cell(2 * x + (i & 1), 2 * y + (i >> 1)), empty)));
        }
        return parents;
    }
}
