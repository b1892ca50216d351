package org.lifebench.engine.internal.hash;

import java.util.List;

/** A line along which gliders or the standard spaceships travel. A lane is the cells of one such line. */
enum Axis {
    FALLING(1, 1),
    RISING(1, -1),
    LEVEL(2, 0),
    UPRIGHT(0, 2);

    /** In generations. */
    static final int PERIOD = 4;

    static final List<Axis> ALL = List.of(values());

    /** Which way forward is, as the cells moved in a period. */
    final int dx;

    final int dy;

    /** How much higher the lane of the next cell to the right is, and of the next one down. */
    final int perColumn;

    final int perRow;

    Axis(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
        this.perColumn = dy == 0 ? 0 : 1;
        this.perRow = dy == 0 ? 1 : -dx * dy;
    }

    int laneOf(int x, int y) {
        return x * perColumn + y * perRow;
    }

    /** Of a square with its corner in lane 0. */
    int lowestLane(int side) {
        return Math.min(0, perRow * (side - 1));
    }

    int highestLane(int side) {
        return lowestLane(side) + (perColumn + Math.abs(perRow)) * (side - 1);
    }

    /** Cells that are more lanes apart than this have no neighbour in common. */
    int reach() {
        return 2 * (perColumn + Math.abs(perRow));
    }

    /** The lanes of a row's cells, as one bit for each of the 64 lanes from the first on. */
    long lanesOf(long cells, int y, int first) {
        long lanes = perColumn == 0 ? BranchFinder.isSet(cells) : cells;
        int shift = laneOf(0, y) - first;
        return Math.abs(shift) >= Long.SIZE ? 0 : shift >= 0 ? lanes << shift : lanes >>> -shift;
    }
}
