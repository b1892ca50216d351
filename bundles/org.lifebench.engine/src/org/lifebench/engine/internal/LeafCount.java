package org.lifebench.engine.internal;

import java.util.IdentityHashMap;
import java.util.Map;
import org.lifebench.core.Pattern;
import org.lifebench.core.Quad;

/**
 * The size of a pattern's tree.
 *
 * @param leaves counted once for each place where they appear
 * @param distinctCells the cells of the different leaves
 */
public record LeafCount(double leaves, double distinctCells) {
    public static LeafCount of(Pattern pattern) {
        Map<Quad, Double> known = new IdentityHashMap<>();
        double leaves = leaves(pattern.root(), known);
        double cells = 0;
        for (Quad quad : known.keySet()) {
            cells += quad.isLeaf() ? quad.population().doubleValue() : 0;
        }
        return new LeafCount(leaves, cells);
    }

    private static double leaves(Quad quad, Map<Quad, Double> known) {
        Double count = quad.isEmpty() ? Double.valueOf(0) : known.get(quad);
        if (count == null) {
            double sum = quad.isLeaf() ? 1 : 0;
            for (int i = 0; i < 4 && !quad.isLeaf(); i++) {
                sum += leaves(quad.child(i), known);
            }
            count = sum;
            known.put(quad, count);
        }
        return count;
    }
}
