package org.lifebench.simulation;

import java.math.BigInteger;
import java.util.Optional;
import org.lifebench.core.Board;

/**
 * Watches the steps of a run for the board to settle: either its cells repeat, or its population has repeated for so long
 * that what is left can only be escaping.
 */
final class Settling {
    private static final int LONGEST_PERIOD = 120;
    private static final int LEAST_STEPS = 300;
    private static final int LEAST_CYCLES = 6;

    private final BigInteger[] populations = new BigInteger[LONGEST_PERIOD + 1];

    /** For each period, how many steps in a row have had the population of that many steps before. */
    private final int[] streaks = new int[LONGEST_PERIOD + 1];

    /** Renewed at every power of two steps, so that a cycle of any length meets it (Brent's method). */
    private Optional<Board> reference = Optional.empty();

    private long steps;

    boolean hasSettled(Board board) {
        boolean settled = reference.filter(earlier -> repeats(earlier, board)).isPresent();
        BigInteger population = board.pattern().population();
        for (int period = 1; period <= LONGEST_PERIOD; period++) {
            streaks[period] = population.equals(populations[Math.floorMod(steps - period, populations.length)])
                    ? streaks[period] + 1
                    : 0;
            settled |= streaks[period] >= Math.max(LEAST_STEPS, LEAST_CYCLES * period);
        }
        populations[Math.floorMod(steps, populations.length)] = population;
        if (Long.bitCount(++steps) == 1) {
            reference = Optional.of(board);
        }
        return settled;
    }

    private static boolean repeats(Board earlier, Board board) {
        return (!board.rule().alternates() || earlier.isOddGeneration() == board.isOddGeneration())
                && earlier.pattern().equals(board.pattern());
    }
}
