package org.lifebench.extras.ltl.internal.engine;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.lifebench.core.support.LongBounds;

/** Works out one box of the next generation, row by row. It holds the scratch space of one thread. */
final class Sweeper {
    private static final int ROWS_BETWEEN_POLLS = 16;

    private final int radius;
    private final Summer summer;
    private byte[] window = {};
    private byte[] next = {};

    Sweeper(int radius, Summer summer) {
        this.radius = radius;
        this.summer = summer;
    }

    /** A {@link RimSummer} takes more than the other kind. */
    static long mostBytes(int radius, int side) {
        int span = side + 2 * radius;
        return RunningSums.mostBytes(radius, span) + (long) span * span + (long) side * side;
    }

    /** The box's next cells, trimmed. Once {@code stopped} says yes, the result means nothing. */
    Optional<Patch> step(Field field, LongBounds box, Outcomes outcomes, BooleanSupplier stopped) {
        LongBounds sight = box.grown(radius);
        int width = box.width();
        window = atLeast(window, sight.area());
        next = atLeast(next, box.area());
        Arrays.fill(window, 0, (int) sight.area(), (byte) 0);
        field.read(new Patch(sight, window));
        summer.start(width);
        for (int y = 0; y < sight.height(); y++) {
            if (y % ROWS_BETWEEN_POLLS == 0 && stopped.getAsBoolean()) {
                return Optional.empty();
            }
            int row = y - 2 * radius;
            int[] sums = summer.add(window, y, field.isOddCell(box.left(), box.top() + row));
            if (row >= 0) {
                outcomes.apply(window, (row + radius) * sight.width() + radius, sums, next, row * width, width);
            }
        }
        return new Patch(box, next).trimmed();
    }

    private static byte[] atLeast(byte[] buffer, long size) {
        return buffer.length >= size ? buffer : new byte[(int) size];
    }
}
