package org.lifebench.core.internal;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.lifebench.core.Quad;
import org.lifebench.core.Rule;

/** Changes the states of a quad's cells by a function. State 0 stays. */
public final class Recolouring {
    private final IntUnaryOperator change;
    private final Map<Quad, Quad> known = new HashMap<>();

    public Recolouring(IntUnaryOperator change) {
        this.change = change;
    }

    public Quad apply(Quad quad) {
        Quad result = quad.isEmpty() ? quad : known.get(quad);
        if (result == null) {
            result = quad.isLeaf() ? leaf(quad) : Quad.of(i -> apply(quad.child(i)));
            known.put(quad, result);
        }
        return result;
    }

    private Quad leaf(Quad leaf) {
        long[] words = new long[Byte.SIZE * Quad.LEAF_SIZE];
        for (int y = 0; y < Quad.LEAF_SIZE; y++) {
            long left = leaf.occupied(y);
            while (left != 0) {
                int state = leaf.state(Long.numberOfTrailingZeros(left), y);
                long cells = leaf.cellsIn(state, y);
                int changed = Objects.checkIndex(change.applyAsInt(state), Rule.MAX_STATES);
                for (int plane = 0; changed >> plane != 0; plane++) {
                    words[plane * Quad.LEAF_SIZE + y] |= cells * (changed >> plane & 1);
                }
                left &= ~cells;
            }
        }
        return Quad.leaf(words);
    }
}
