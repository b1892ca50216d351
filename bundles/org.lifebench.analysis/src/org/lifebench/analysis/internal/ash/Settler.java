package org.lifebench.analysis.internal.ash;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.Repeats;
import org.lifebench.core.spi.GuardedUniverse;
import org.lifebench.core.spi.Progress;

/** Runs boards until they have settled. The population tells when it is worth asking {@link Ash} for proof. Not thread-safe. */
public final class Settler {
    /** Even, and a multiple of the commonest periods. Others show after several strides. */
    private static final int STRIDE = 48;

    private static final int LONGEST_LAG = 48;
    private static final int FIRST_PERIOD = 32;

    /** After so many strides of one length they double, so that a long run is not spent on looking. */
    private static final int STRIDES_OF_A_LENGTH = 128;

    /** @param remains nothing if it had not settled by the limits */
    public record Ending(Board board, Optional<Remains> remains) {}

    private final Ash ash;

    public Settler(Ash ash) {
        this.ash = ash;
    }

    public Ending settle(GuardedUniverse universe, long mostGenerations, long mostCells, Progress progress)
            throws LifeException {
        Board board = universe.board();
        if (board.rule().alternates() && board.isOddGeneration()) {
            universe.advance(BigInteger.ONE, progress);
        }
        Repeats repeats = new Repeats();
        long[] populations = new long[STRIDES_OF_A_LENGTH];
        int longestPeriod = FIRST_PERIOD;
        int count = 0;
        for (long done = 0, stride = STRIDE, notBefore = 0; ; done += stride) {
            progress.check();
            board = done == 0 && !board.rule().alternates() ? board : universe.board();
            long population = board.pattern()
                    .population()
                    .min(BigInteger.valueOf(Long.MAX_VALUE))
                    .longValue();
            populations[count++] = population;
            if (population > mostCells || !board.pattern().isWithinReach()) {
                return new Ending(board, Optional.empty());
            }
            if (board.topology().isBounded() ? repeats.has(board) : done >= notBefore && isSteady(populations, count)) {
                Optional<Remains> remains = board.topology().isBounded()
                        ? Optional.of(ash.splitAnyway(Seams.unwrapped(board), Ash.LONGEST_PERIOD, progress))
                        : ash.split(board.pattern(), longestPeriod, progress);
                if (remains.isPresent()) {
                    return new Ending(board, remains);
                }
                notBefore = done + done / 8;
                longestPeriod = (int) Math.clamp(done / 8, longestPeriod, Ash.LONGEST_PERIOD);
            }
            if (done >= mostGenerations) {
                return new Ending(board, Optional.empty());
            }
            if (count == populations.length) {
                count = 0;
                stride *= 2;
            }
            universe.advance(BigInteger.valueOf(stride), progress);
        }
    }

    /** The longer the lag, the more likely a chance match, so the more are needed. */
    private static boolean isSteady(long[] populations, int count) {
        for (int lag = 1; lag <= LONGEST_LAG; lag++) {
            int needed = lag == 1 ? 2 : 4;
            if (count >= lag + needed
                    && Arrays.equals(
                            populations, count - needed, count, populations, count - needed - lag, count - lag)) {
                return true;
            }
        }
        return false;
    }
}
