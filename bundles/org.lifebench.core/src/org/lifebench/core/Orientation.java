package org.lifebench.core;

/** One of the eight ways to lay a pattern down: mirrored left to right or not, and then turned clockwise. */
public enum Orientation {
    UPRIGHT,
    CLOCKWISE,
    HALF_TURN,
    ANTICLOCKWISE,
    FLIP_LEFT_RIGHT,
    FLIP_RISING_DIAGONAL,
    FLIP_TOP_BOTTOM,
    FLIP_FALLING_DIAGONAL;

    private static final int TURNS = 4;

    public boolean isMirrored() {
        return ordinal() >= TURNS;
    }

    /** Clockwise, from 0 to 3. */
    public int quarterTurns() {
        return ordinal() % TURNS;
    }

    /** This change, and the other after it. */
    public Orientation then(Orientation next) {
        int turns = next.quarterTurns() + (next.isMirrored() ? -quarterTurns() : quarterTurns());
        return values()[Math.floorMod(turns, TURNS) + (isMirrored() == next.isMirrored() ? 0 : TURNS)];
    }

    /** Where a cell goes. Cell (0, 0) stays. */
    public Cell apply(Cell cell) {
        Cell moved = new Cell(isMirrored() ? -cell.x() : cell.x(), cell.y());
        for (int turn = 0; turn < quarterTurns(); turn++) {
            moved = new Cell(-moved.y(), moved.x());
        }
        return moved;
    }
}
