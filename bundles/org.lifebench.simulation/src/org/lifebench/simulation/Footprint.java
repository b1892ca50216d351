package org.lifebench.simulation;

import java.util.HashSet;
import java.util.Set;
import org.lifebench.core.Pattern;
import org.lifebench.core.Quad;

/** Estimates the memory that patterns take, counting each quad once. */
final class Footprint {
    private final Set<Quad> seen = new HashSet<>();

    /** What this pattern adds to those counted so far. */
    long add(Pattern pattern) {
        return Math.max(pattern.root().bytes(), add(pattern.root()));
    }

    private long add(Quad quad) {
        if (quad.isEmpty() || !seen.add(quad)) {
            return 0;
        }
        long bytes = quad.bytes();
        for (int i = 0; i < 4 && !quad.isLeaf(); i++) {
            bytes += add(quad.child(i));
        }
        return bytes;
    }
}
