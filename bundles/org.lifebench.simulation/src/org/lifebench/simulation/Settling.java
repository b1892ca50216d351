package org.lifebench.simulation;

import java.math.BigInteger;
import org.lifebench.core.Board;
import org.lifebench.core.Repeats;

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

    private final Repeats repeats = new Repeats();

    private long steps;

    boolean hasSettled(Board board) {
        boolean settled = repeats.has(board);
        BigInteger population = board.pattern().population();
        for (int period = 1; period <= LONGEST_PERIOD; period++) {
            streaks[period] = population.equals(populations[Math.floorMod(steps - period, populations.length)])
                    ? streaks[period] + 1
                    : 0;
            settled |= streaks[period] >= Math.max(LEAST_STEPS, LEAST_CYCLES * period);
        }
        populations[Math.floorMod(steps++, populations.length)] = population;
        return settled;
    }
}
