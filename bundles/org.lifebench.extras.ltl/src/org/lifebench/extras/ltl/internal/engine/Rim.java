package org.lifebench.extras.ltl.internal.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.lifebench.extras.ltl.internal.Mask;

/**
 * How a cell's count differs from that of the cell above: the shape's lower rim comes in, and the upper rim of the shape
 * above goes out. Each rim is cut into straight lines, and a line is the difference of two running sums.
 *
 * @param differences one for each line: two in a square, four in a diamond, and about 1.7 times the radius in a disc
 */
record Rim(List<Difference> differences) {
    /** A position, counted from the cell. */
    record Offset(int dx, int dy) {}

    record Difference(Slope slope, Offset plus, Offset minus) {
        Difference negated() {
            return new Difference(slope, minus, plus);
        }
    }

    /** Nothing unless the mask, with its centre, is a solid shape of ones that is the same upside down. */
    static Optional<Rim> of(Mask mask) {
        int radius = mask.radius();
        int[] reaches = new int[2 * radius + 1];
        for (int dx = -radius; dx <= radius; dx++) {
            int reach = 0;
            while (mask.weight(dx, reach + 1) == 1) {
                reach++;
            }
            for (int dy = -radius; dy <= radius; dy++) {
                if (mask.weight(dx, dy) != (Math.abs(dy) <= reach && (dx != 0 || dy != 0) ? 1 : 0)) {
                    return Optional.empty();
                }
            }
            reaches[dx + radius] = reach;
        }
        List<Difference> differences = new ArrayList<>(lines(radius, dx -> reaches[dx + radius]));
        lines(radius, dx -> -1 - reaches[dx + radius]).forEach(line -> differences.add(line.negated()));
        return Optional.of(new Rim(List.copyOf(differences)));
    }

    boolean uses(Slope slope) {
        return differences.stream().anyMatch(difference -> difference.slope() == slope);
    }

    /** Covers a curve from left to right, always by the longest line. */
    private static List<Difference> lines(int radius, IntUnaryOperator curve) {
        List<Difference> lines = new ArrayList<>();
        int first = -radius;
        while (first <= radius) {
            Slope best = Slope.LEVEL;
            int last = first;
            for (Slope slope : Slope.values()) {
                int end = first;
                while (end < radius && curve.applyAsInt(end + 1) == curve.applyAsInt(end) + slope.drop) {
                    end++;
                }
                if (end > last) {
                    best = slope;
                    last = end;
                }
            }
            int firstY = curve.applyAsInt(first);
            int lastY = curve.applyAsInt(last);
            lines.add(
                    best == Slope.RISING
                            ? new Difference(best, new Offset(first, firstY), new Offset(last + 1, lastY - 1))
                            : new Difference(best, new Offset(last, lastY), new Offset(first - 1, firstY - best.drop)));
            first = last + 1;
        }
        return lines;
    }
}
