package org.lifebench.core.internal;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lifebench.core.Quad;

/** Cuts a square out of a tree at any offset. It costs by the distinct quads met, and nothing if the offset is aligned. */
public final class Window {
    private final BigInteger x;
    private final BigInteger y;

    /** Quads up to this level line up with the window's, and are reused. */
    private final int alignedLevel;

    private final Map<List<Quad>, Quad> known = new HashMap<>();

    private Window(BigInteger x, BigInteger y) {
        this.x = x;
        this.y = y;
        int lowest = x.or(y).getLowestSetBit();
        this.alignedLevel = lowest < 0 ? Integer.MAX_VALUE : lowest;
    }

    /** The square of side 2^level whose corner is (x, y) from the root's corner. */
    public static Quad cut(Quad root, BigInteger x, BigInteger y, int level) {
        Quad padded = root;
        while (padded.level() < level) {
            padded = parent(padded, 0);
        }
        BigInteger column = x.shiftRight(level);
        BigInteger row = y.shiftRight(level);
        Quad[] around = new Quad[4];
        for (int i = 0; i < 4; i++) {
            around[i] =
                    square(padded, column.add(BigInteger.valueOf(i & 1)), row.add(BigInteger.valueOf(i >> 1)), level);
        }
        return new Window(x, y).shifted(around);
    }

    /** A quad with this one in the given quarter, and nothing else. */
    public static Quad parent(Quad child, int quarter) {
        Quad empty = Quad.empty(child.level());
        return Quad.of(i -> i == quarter ? child : empty);
    }

    private static Quad square(Quad root, BigInteger column, BigInteger row, int level) {
        int depth = root.level() - level;
        if (column.signum() < 0 || row.signum() < 0 || column.bitLength() > depth || row.bitLength() > depth) {
            return Quad.empty(level);
        }
        Quad quad = root;
        for (int bit = depth - 1; bit >= 0; bit--) {
            quad = quad.child((column.testBit(bit) ? 1 : 0) + (row.testBit(bit) ? 2 : 0));
        }
        return quad;
    }

    /** The quad that straddles a 2 by 2 block of quads, offset by the bits of x and y below their level. */
    private Quad shifted(Quad[] block) {
        int level = block[0].level();
        if (level <= alignedLevel
                || block[0].isEmpty() && block[1].isEmpty() && block[2].isEmpty() && block[3].isEmpty()) {
            return block[0];
        }
        if (holdsOneCell(block)) {
            // Scattered cells seldom recur, and remembering each level above each would cost more than all the rest.
            return block[0].isLeaf() ? shiftedLeaf(block) : shiftedBranch(block, level);
        }
        List<Quad> key = List.of(block);
        Quad result = known.get(key);
        if (result == null) {
            result = block[0].isLeaf() ? shiftedLeaf(block) : shiftedBranch(block, level);
            known.put(key, result);
        }
        return result;
    }

    private static boolean holdsOneCell(Quad[] block) {
        int cells = 0;
        for (Quad quad : block) {
            cells += quad.isEmpty() ? 0 : quad.population().equals(BigInteger.ONE) ? 1 : 2;
        }
        return cells == 1;
    }

    private Quad shiftedBranch(Quad[] block, int level) {
        int firstColumn = x.testBit(level - 1) ? 1 : 0;
        int firstRow = y.testBit(level - 1) ? 1 : 0;
        Quad[] quarters = new Quad[4];
        for (int quarter = 0; quarter < 4; quarter++) {
            Quad[] smaller = new Quad[4];
            for (int i = 0; i < 4; i++) {
                int column = firstColumn + (quarter & 1) + (i & 1);
                int row = firstRow + (quarter >> 1) + (i >> 1);
                smaller[i] = block[(row & 2) + (column >> 1)].child((row & 1) * 2 + (column & 1));
            }
            quarters[quarter] = shifted(smaller);
        }
        return Quad.of(quarters[0], quarters[1], quarters[2], quarters[3]);
    }

    private Quad shiftedLeaf(Quad[] block) {
        int size = Quad.LEAF_SIZE;
        int dx = x.intValue() & size - 1;
        int dy = y.intValue() & size - 1;
        int planes = Math.max(
                Math.max(block[0].planes(), block[1].planes()), Math.max(block[2].planes(), block[3].planes()));
        long[] words = new long[planes * size];
        long upper = block[0].occupiedRows() | block[1].occupiedRows();
        long lower = block[2].occupiedRows() | block[3].occupiedRows();
        for (long left = upper >>> dy | (dy == 0 ? 0 : lower << size - dy); left != 0; left &= left - 1) {
            int row = Long.numberOfTrailingZeros(left) + dy;
            int west = row < size ? 0 : 2;
            for (int plane = 0; plane < planes; plane++) {
                long east = dx == 0 ? 0 : block[west + 1].row(plane, row % size) << size - dx;
                words[plane * size + row - dy] = block[west].row(plane, row % size) >>> dx | east;
            }
        }
        return Quad.leaf(words);
    }
}
