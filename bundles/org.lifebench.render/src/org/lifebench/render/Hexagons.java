package org.lifebench.render;

/**
 * Hexagons as bricks with bent edges. A row of square bricks lies half a brick to the left of the row above; each brick
 * gives its four corners to the cells above and below it, and gains a point at the top and at the bottom.
 */
final class Hexagons {
    /** Owners are numbered in reading order over the 3 by 3 cells round a brick. */
    static final int SELF = 4;

    private static final int SMALLEST = 4;

    private Hexagons() {}

    /** Which cell a pixel of a brick belongs to. */
    static int owner(int x, int y, int size) {
        double corner = Math.abs(x + 0.5 - size / 2.0) * 2 / 3 - size / 6.0;
        boolean east = x >= size / 2;
        if (size >= SMALLEST && y + 0.5 < corner) {
            return east ? 1 : 0;
        }
        return size >= SMALLEST && size - y - 0.5 < corner ? (east ? 8 : 7) : SELF;
    }

    /** Whether the pixel to the left, or the one above, belongs to another cell. */
    static boolean isEdge(int x, int y, int size) {
        int owner = owner(x, y, size);
        if (x == 0 && owner == SELF) {
            return true;
        }
        if (y > 0) {
            return owner != owner(x, y - 1, size);
        }
        int above = owner((x + size / 2) % size, size - 1, size);
        return above == SELF == (owner == SELF);
    }

    static int dx(int owner) {
        return owner % 3 - 1;
    }

    static int dy(int owner) {
        return owner / 3 - 1;
    }
}
