package org.lifebench.extras.ltl.internal.engine;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.lifebench.core.Rule;
import org.lifebench.core.support.LongBounds;
import org.lifebench.extras.ltl.internal.LtlRule;
import org.lifebench.extras.ltl.internal.Range;

/** Works out one box of the next generation, row by row. It holds the scratch space of one thread. */
final class Sweeper {
    private static final int ROWS_BETWEEN_POLLS = 16;

    private final int radius;
    private final Rim rim;
    private final Range birth;
    private final Range survival;

    /** By state times 4, plus 2 if the count is outside the birth range, plus 1 if it is outside the survival range. */
    private final byte[] outcomes = new byte[Rule.MAX_STATES * 4];

    private final RunningSums sums;
    private final int[] counts;
    private final short[] changes;
    private final short[] plus;
    private final short[] minus;
    private byte[] window = {};
    private byte[] next = {};

    /** @param side of the grid's squares */
    Sweeper(LtlRule rule, Rim rim, int side) {
        this.radius = rule.radius();
        this.rim = rim;
        this.birth = rule.birth();
        this.survival = rule.survivalWithCentre();
        this.sums = new RunningSums(rim, radius, side + 2 * radius);
        this.counts = new int[side];
        this.changes = new short[side];
        this.plus = new short[side];
        this.minus = new short[side];
        for (int index = 0; index < outcomes.length; index++) {
            outcomes[index] = (byte) rule.next(index >> 2, (index & 2) == 0, (index & 1) == 0);
        }
    }

    static long mostBytes(int radius, int side) {
        int span = side + 2 * radius;
        return RunningSums.mostBytes(radius, span) + (long) span * span + (long) side * side;
    }

    /** The box's next cells, trimmed. Once {@code stopped} says yes, the result means nothing. */
    Optional<Patch> step(Field field, LongBounds box, BooleanSupplier stopped) {
        LongBounds sight = box.grown(radius);
        int width = box.width();
        int span = sight.width();
        window = atLeast(window, sight.area());
        next = atLeast(next, box.area());
        Arrays.fill(window, 0, (int) sight.area(), (byte) 0);
        Arrays.fill(counts, 0, width, 0);
        field.read(new Patch(sight, window));
        // The shape starts wholly above the window, where its count is 0, and y is the lowest row that it covers.
        for (int y = 0; y < sight.height(); y++) {
            if (y % ROWS_BETWEEN_POLLS == 0 && stopped.getAsBoolean()) {
                return Optional.empty();
            }
            sums.add(window, span, y);
            findChanges(y - radius, width);
            if (y < 2 * radius) {
                count(width);
            } else {
                countAndDecide((y - radius) * span + radius, (y - 2 * radius) * width, width);
            }
        }
        return new Patch(box, next).trimmed();
    }

    private static byte[] atLeast(byte[] buffer, long size) {
        return buffer.length >= size ? buffer : new byte[(int) size];
    }

    private void findChanges(int centreY, int width) {
        Arrays.fill(changes, 0, width, (short) 0);
        for (Rim.Difference line : rim.differences()) {
            int plusY = centreY + line.plus().dy();
            int minusY = centreY + line.minus().dy();
            if (plusY >= 0 || minusY >= 0) {
                // The JIT vectorises a loop over arrays that might be the same only if their indices are equal.
                System.arraycopy(
                        sums.row(line.slope(), plusY), radius + 1 + line.plus().dx(), plus, 0, width);
                System.arraycopy(
                        sums.row(line.slope(), minusY),
                        radius + 1 + line.minus().dx(),
                        minus,
                        0,
                        width);
                addDifference(changes, plus, minus, width);
            }
        }
    }

    private static void addDifference(short[] total, short[] plus, short[] minus, int width) {
        for (int x = 0; x < width; x++) {
            total[x] = (short) (total[x] + plus[x] - minus[x]);
        }
    }

    private void count(int width) {
        for (int x = 0; x < width; x++) {
            counts[x] += changes[x];
        }
    }

    private void countAndDecide(int from, int to, int width) {
        int leastBirth = birth.least();
        int mostBirth = birth.most();
        int leastSurvival = survival.least();
        int mostSurvival = survival.most();
        for (int x = 0; x < width; x++) {
            int count = counts[x] + changes[x];
            counts[x] = count;
            int noBirth = (count - leastBirth | mostBirth - count) >>> 31;
            int noSurvival = (count - leastSurvival | mostSurvival - count) >>> 31;
            next[to + x] = outcomes[(window[from + x] & 0xff) << 2 | noBirth << 1 | noSurvival];
        }
    }
}
