package org.lifebench.engine.internal.auto;

import java.util.HashMap;
import java.util.Map;
import org.lifebench.core.Pattern;
import org.lifebench.core.Quad;

/**
 * The size of a pattern's tree.
 *
 * @param leaves counted once for each place where they appear
 * @param distinct the number of different leaves
 */
record LeafCount(double leaves, long distinct) {
    static LeafCount of(Pattern pattern) {
        Map<Quad, Double> known = new HashMap<>();
        double leaves = leaves(pattern.root(), known);
        return new LeafCount(
                leaves, known.keySet().stream().filter(Quad::isLeaf).count());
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
