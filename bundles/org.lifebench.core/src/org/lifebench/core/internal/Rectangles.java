package org.lifebench.core.internal;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.lifebench.core.Bounds;
import org.lifebench.core.Quad;
import org.lifebench.core.Rule;

/** Makes a solid rectangle of any size from at most four distinct quads a level. */
public final class Rectangles {
    private record Piece(int level, BigInteger width, BigInteger height) {}

    private final int state;
    private final Map<Piece, Quad> known = new HashMap<>();

    private Rectangles(int state) {
        this.state = Objects.checkIndex(state, Rule.MAX_STATES);
    }

    /** A quad that has a rectangle of the area's size in its top-left corner. */
    public static Quad filled(Bounds area, int state) {
        int level = area.width().max(area.height()).subtract(BigInteger.ONE).bitLength();
        return new Rectangles(state).piece(Math.max(Quad.LEAF_LEVEL, level), area.width(), area.height());
    }

    private Quad piece(int level, BigInteger width, BigInteger height) {
        if (width.signum() <= 0 || height.signum() <= 0) {
            return Quad.empty(level);
        }
        BigInteger side = BigInteger.ONE.shiftLeft(level);
        Piece piece = new Piece(level, width.min(side), height.min(side));
        Quad result = known.get(piece);
        if (result == null) {
            BigInteger half = side.shiftRight(1);
            result = level == Quad.LEAF_LEVEL
                    ? leaf(piece.width().intValue(), piece.height().intValue())
                    : Quad.of(i -> piece(
                            level - 1,
                            (i & 1) == 0 ? width : width.subtract(half),
                            (i & 2) == 0 ? height : height.subtract(half)));
            known.put(piece, result);
        }
        return result;
    }

    private Quad leaf(int width, int height) {
        long[] words = new long[Quad.planesFor(state) * Quad.LEAF_SIZE];
        for (int plane = 0; state >> plane != 0; plane++) {
            long row = (-1L >>> Quad.LEAF_SIZE - width) * (state >> plane & 1);
            Arrays.fill(words, plane * Quad.LEAF_SIZE, plane * Quad.LEAF_SIZE + height, row);
        }
        return Quad.leaf(words);
    }
}
