package org.lifebench.core.internal;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.lifebench.core.Cell;
import org.lifebench.core.Orientation;
import org.lifebench.core.Pattern;
import org.lifebench.core.Quad;

/** Turns or mirrors a pattern about cell (0, 0), at the cost of its distinct quads. */
public final class Turning {
    /** Any orientation is an exchange of x and y, or none, followed by a reversal of either. */
    private final boolean exchange;

    private final boolean reverseX;
    private final boolean reverseY;
    private final Map<Quad, Quad> known = new HashMap<>();

    public Turning(Orientation orientation) {
        Cell image = orientation.apply(new Cell(1, 2));
        exchange = Math.abs(image.x()) == 2;
        reverseX = image.x() < 0;
        reverseY = image.y() < 0;
    }

    public Pattern apply(Pattern pattern) {
        BigInteger last = BigInteger.ONE.shiftLeft(pattern.root().level()).subtract(BigInteger.ONE);
        BigInteger left = exchange ? pattern.top() : pattern.left();
        BigInteger top = exchange ? pattern.left() : pattern.top();
        return Pattern.of(
                turned(pattern.root()),
                reverseX ? left.add(last).negate() : left,
                reverseY ? top.add(last).negate() : top);
    }

    private Quad turned(Quad quad) {
        Quad result = quad.isEmpty() ? quad : known.get(quad);
        if (result == null) {
            result = quad.isLeaf() ? leaf(quad) : Quad.of(quarter -> turned(quad.child(source(quarter))));
            known.put(quad, result);
        }
        return result;
    }

    private int source(int quarter) {
        int unreversed = quarter ^ (reverseX ? 1 : 0) ^ (reverseY ? 2 : 0);
        return exchange ? unreversed >> 1 | (unreversed & 1) << 1 : unreversed;
    }

    private Quad leaf(Quad leaf) {
        int size = Quad.LEAF_SIZE;
        long[] words = new long[leaf.planes() * size];
        for (int plane = 0; plane < leaf.planes(); plane++) {
            long[] rows = new long[size];
            for (int y = 0; y < size; y++) {
                rows[y] = leaf.row(plane, y);
            }
            if (exchange) {
                transpose(rows);
            }
            for (int y = 0; y < size; y++) {
                words[plane * size + (reverseY ? size - 1 - y : y)] = reverseX ? Long.reverse(rows[y]) : rows[y];
            }
        }
        return Quad.leaf(words);
    }

    /** Swaps the north-east and south-west quarters of every square, from the largest down. */
    private static void transpose(long[] rows) {
        long west = 0xffff_ffffL;
        for (int half = Quad.LEAF_SIZE / 2; half > 0; half /= 2, west ^= west << half) {
            for (int y = 0; y < Quad.LEAF_SIZE; y++) {
                if ((y & half) == 0) {
                    long differing = (rows[y] >>> half ^ rows[y + half]) & west;
                    rows[y] ^= differing << half;
                    rows[y + half] ^= differing;
                }
            }
        }
    }
}
