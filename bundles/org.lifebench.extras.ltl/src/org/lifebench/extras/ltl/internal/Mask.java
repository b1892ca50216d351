package org.lifebench.extras.ltl.internal;

import java.util.function.IntBinaryOperator;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.core.Grid;

/** How much each cell round a centre adds to its sum. A triangle that points up sees the mask upside down. Equal masks have equal text. */
public final class Mask {
    private final String text;
    private final int range;
    private final int radius;
    private final Grid grid;

    /** A square of side {@code 2 * radius + 1}, in reading order. */
    private final short[] weights;

    private final long total;
    private final long positiveTotal;

    /** @param text what follows the rule's N, less any weights of states and grid letter */
    Mask(String text, int range, int radius, Grid grid, IntBinaryOperator weightAt) {
        this.text = text;
        this.range = range;
        this.radius = radius;
        this.grid = grid;
        int side = 2 * radius + 1;
        this.weights = new short[side * side];
        long all = 0;
        long positive = 0;
        for (int index = 0; index < weights.length; index++) {
            weights[index] = (short) weightAt.applyAsInt(index % side - radius, index / side - radius);
            all += weights[index];
            positive += Math.max(0, weights[index]);
        }
        this.total = all;
        this.positiveTotal = positive;
    }

    static Mask of(Shape shape, int range) {
        return new Mask(
                String.valueOf(shape.letter),
                range,
                shape.radius(range),
                shape.grid,
                (dx, dy) -> shape.weight(range, dx, dy));
    }

    String text() {
        return text;
    }

    /** The letter that a mask which is written out takes for its grid. */
    String gridLetter() {
        return text.length() == 1 || grid == Grid.SQUARE ? "" : grid == Grid.HEXAGONAL ? "H" : "L";
    }

    /** Whether it is written out weight by weight, the centre's included. */
    boolean isWeighted() {
        return text.startsWith("W");
    }

    int range() {
        return range;
    }

    public int radius() {
        return radius;
    }

    public Grid grid() {
        return grid;
    }

    long total() {
        return total;
    }

    long positiveTotal() {
        return positiveTotal;
    }

    /** 0 beyond the radius. */
    public int weight(int dx, int dy) {
        return Math.abs(dx) > radius || Math.abs(dy) > radius
                ? 0
                : weights[(dy + radius) * (2 * radius + 1) + dx + radius];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Mask mask && range == mask.range && grid == mask.grid && text.equals(mask.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode() + range;
    }
}
