package org.lifebench.extras.ltl.internal;

import java.util.stream.IntStream;

/** The neighbourhoods. Each is the same when turned or mirrored. */
public enum Shape {
    SQUARE('M'),
    DIAMOND('N'),
    /** The cells nearer than the radius and a half. */
    DISC('C');

    final char letter;

    Shape(char letter) {
        this.letter = letter;
    }

    /** How far the shape reaches to each side in the row, or column, that is {@code offset} from its centre. */
    public int reach(int radius, int offset) {
        return switch (this) {
            case SQUARE -> radius;
            case DIAMOND -> radius - Math.abs(offset);
            case DISC -> (int) Math.sqrt(radius * radius + radius - offset * offset);
        };
    }

    /** The number of cells, the centre included. */
    int size(int radius) {
        return IntStream.rangeClosed(-radius, radius)
                .map(offset -> 2 * reach(radius, offset) + 1)
                .sum();
    }
}
