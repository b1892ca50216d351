package org.lifebench.core.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lifebench.core.Quad;

/** Combines two quads of one level, cell by cell. Parts that don't change keep their quads. */
public final class Blend {
    /** What becomes of a cell of the base. */
    public enum Mode {
        /** It takes the other's state, unless that is 0. */
        OVERLAY,
        /** It becomes 0 where the other is not 0. */
        ERASE,
        /** It becomes 0 where the other is 0. */
        KEEP,
        /** It becomes 0 where the other has the same state. */
        DIFFERENCE
    }

    private final Mode mode;
    private final Map<List<Quad>, Quad> known = new HashMap<>();

    public Blend(Mode mode) {
        this.mode = mode;
    }

    public Quad apply(Quad base, Quad other) {
        if (other.isEmpty()) {
            return mode == Mode.KEEP ? other : base;
        }
        if (base.isEmpty()) {
            return mode == Mode.OVERLAY ? other : base;
        }
        if (base == other) {
            return mode == Mode.OVERLAY || mode == Mode.KEEP ? base : Quad.empty(base.level());
        }
        List<Quad> key = List.of(base, other);
        Quad result = known.get(key);
        if (result == null) {
            result = base.isLeaf() ? leaf(base, other) : branch(base, other);
            known.put(key, result);
        }
        return result;
    }

    private Quad branch(Quad base, Quad other) {
        Quad[] quarters = new Quad[4];
        boolean changed = false;
        for (int i = 0; i < 4; i++) {
            quarters[i] = apply(base.child(i), other.child(i));
            changed |= quarters[i] != base.child(i);
        }
        return changed ? Quad.of(quarters[0], quarters[1], quarters[2], quarters[3]) : base;
    }

    private Quad leaf(Quad base, Quad other) {
        int planes = Math.max(base.planes(), other.planes());
        long[] words = new long[planes * Quad.LEAF_SIZE];
        boolean changed = false;
        for (int y = 0; y < Quad.LEAF_SIZE; y++) {
            long kept = switch (mode) {
                case OVERLAY, ERASE -> ~other.occupied(y);
                case KEEP -> other.occupied(y);
                case DIFFERENCE -> differing(base, other, y, planes);
            };
            for (int plane = 0; plane < planes; plane++) {
                long word = base.row(plane, y) & kept | (mode == Mode.OVERLAY ? other.row(plane, y) : 0);
                words[plane * Quad.LEAF_SIZE + y] = word;
                changed |= word != base.row(plane, y);
            }
        }
        return changed ? Quad.leaf(words) : base;
    }

    private static long differing(Quad base, Quad other, int y, int planes) {
        long differing = 0;
        for (int plane = 0; plane < planes; plane++) {
            differing |= base.row(plane, y) ^ other.row(plane, y);
        }
        return differing;
    }
}
