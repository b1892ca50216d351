package org.lifebench.extras.ltl.internal;

import org.lifebench.core.Grid;

/** The neighbourhoods that a letter names. */
public enum Shape {
    SQUARE('M', Grid.SQUARE),
    DIAMOND('N', Grid.SQUARE),
    /** The cells nearer than the range and a half. */
    DISC('C', Grid.SQUARE),
    /** The cells no further than the range. */
    EUCLIDEAN('2', Grid.SQUARE),
    CHEQUER('B', Grid.SQUARE),
    ALIGNED_CHEQUER('D', Grid.SQUARE),
    CROSS('+', Grid.SQUARE),
    SALTIRE('X', Grid.SQUARE),
    STAR('*', Grid.SQUARE),
    HASH('#', Grid.SQUARE),
    GAUSSIAN('G', Grid.SQUARE),
    HEXAGON('H', Grid.HEXAGONAL),
    ASTERISK('A', Grid.HEXAGONAL),
    TRIPOD('3', Grid.HEXAGONAL),
    TRIANGLES('L', Grid.TRIANGULAR);

    final char letter;
    final Grid grid;

    Shape(char letter, Grid grid) {
        this.letter = letter;
        this.grid = grid;
    }

    int largestRange() {
        return this == GAUSSIAN ? 50 : this == TRIANGLES ? 250 : 500;
    }

    /** Triangles are half as wide as they are high, so a range reaches twice as many of them along a row. */
    int radius(int range) {
        return this == TRIANGLES ? 2 * range : range;
    }

    /** That of the cell at this offset from one that, if it is a triangle, points down. */
    int weight(int range, int dx, int dy) {
        int across = Math.abs(dx);
        int down = Math.abs(dy);
        boolean inside = switch (this) {
            case SQUARE, GAUSSIAN -> true;
            case DIAMOND -> across + down <= range;
            case DISC -> dx * dx + dy * dy <= range * range + range;
            case EUCLIDEAN -> dx * dx + dy * dy <= range * range;
            case CHEQUER -> (across + down) % 2 == 1;
            case ALIGNED_CHEQUER -> (across + down) % 2 == 0;
            case CROSS -> dx == 0 || dy == 0;
            case SALTIRE -> across == down;
            case STAR -> dx == 0 || dy == 0 || across == down;
            case HASH -> across == 1 || down == 1;
            case HEXAGON -> Math.abs(dx - dy) <= range;
            case ASTERISK -> dx == 0 || dy == 0 || dx == dy;
            case TRIPOD -> dx == 0 && dy < 0 || dy == 0 && dx < 0 || dx == dy && dx > 0;
            case TRIANGLES -> down <= range && across <= 2 * range - (dy < 0 ? down - 1 : down);
        };
        return this == GAUSSIAN ? (range + 1 - across) * (range + 1 - down) : inside && across + down > 0 ? 1 : 0;
    }
}
