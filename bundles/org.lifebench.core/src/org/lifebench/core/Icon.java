package org.lifebench.core;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A small square picture of a state, which is drawn in place of a plain cell when cells are large.
 *
 * @param pixels 0xRRGGBB in reading order. Black shows the colour of state 0.
 * @param tinted whether the pixels are greys that say how much of the state's own colour shows
 */
public record Icon(int side, List<Integer> pixels, boolean tinted) {
    /** Along each side of a pixel. */
    private static final int SAMPLES = 3;

    public Icon {
        pixels = List.copyOf(pixels);
        if (side < 1 || pixels.size() != side * side) {
            throw new IllegalArgumentException(pixels.size() + " pixels are no square of side " + side);
        }
    }

    /** A figure in the square from (-1, -1) at the top left to (1, 1). */
    @FunctionalInterface
    public interface Shape {
        boolean contains(double x, double y);
    }

    /** The figure in the state's own colour, with smooth edges. */
    public static Icon ofShape(int side, Shape shape) {
        int samples = SAMPLES * SAMPLES;
        return new Icon(
                side,
                IntStream.range(0, side * side)
                        .mapToObj(pixel -> {
                            long inside = IntStream.range(0, samples)
                                    .filter(sample -> shape.contains(
                                            2 * (pixel % side + (sample % SAMPLES + 0.5) / SAMPLES) / side - 1,
                                            2
                                                            * (Math.floorDiv(pixel, side)
                                                                    + (Math.floorDiv(sample, SAMPLES) + 0.5) / SAMPLES)
                                                            / side
                                                    - 1))
                                    .count();
                            return (int) (inside * 0xff / samples) * 0x010101;
                        })
                        .toList(),
                true);
    }
}
