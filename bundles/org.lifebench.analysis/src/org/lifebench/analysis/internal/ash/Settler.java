package org.lifebench.analysis.internal.ash;

import java.math.BigInteger;
import java.util.Optional;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.LifeException;
import org.lifebench.core.Repeats;
import org.lifebench.core.spi.GuardedUniverse;
import org.lifebench.core.spi.Progress;

/** Runs boards until they have settled. The population tells when it is worth asking {@link Ash} for proof. Not thread-safe. */
public final class Settler {
    /** Even, and a multiple of the commonest periods. Others show after several strides. */
    private static final int STRIDE = 48;

    private static final int FIRST_PERIOD = 32;

    /** After so many strides of one length they double, so that a long run is not spent on looking. */
    private static final int STRIDES_OF_A_LENGTH = 128;

    /** Until this generation, the population is looked at after every stride of the first length. */
    public static final int CLOSELY_WATCHED = STRIDE * (STRIDES_OF_A_LENGTH - 1);

    /** So many cells more in so many generations, in lowest terms. */
    public record Gain(long cells, long generations) {}

    /**
     * @param remains nothing if it had not settled by the limits
     * @param gain how a board that had not settled was growing, if that was even and went on for long
     */
    public record Ending(Board board, Optional<Remains> remains, Optional<Gain> gain) {
        public Ending(Board board, Optional<Remains> remains) {
            this(board, remains, Optional.empty());
        }
    }

    private final Ash ash;

    public Settler(Ash ash) {
        this.ash = ash;
    }

    /** Moves a universe on by one stride. */
    public interface Stride {
        void advance(long generations) throws LifeException;
    }

    public Ending settle(GuardedUniverse universe, long mostGenerations, long mostCells, Progress progress)
            throws LifeException {
        return settle(
                universe,
                mostGenerations,
                mostCells,
                progress,
                generations -> universe.advance(BigInteger.valueOf(generations), progress));
    }

    /** @param strides lets the caller look at the universe on the way */
    public Ending settle(
            GuardedUniverse universe, long mostGenerations, long mostCells, Progress progress, Stride strides)
            throws LifeException {
        Board board = universe.board();
        if (board.rule().alternates() && board.isOddGeneration()) {
            universe.advance(BigInteger.ONE, progress);
        }
        Repeats repeats = new Repeats();
        Populations latest = new Populations(STRIDES_OF_A_LENGTH);
        Populations all = new Populations(2 * STRIDES_OF_A_LENGTH);
        boolean bounded = board.topology().isBounded();
        int longestPeriod = FIRST_PERIOD;
        for (long done = 0, stride = STRIDE, notBefore = 0; ; done += stride) {
            progress.check();
            long population = universe.population()
                    .min(BigInteger.valueOf(Long.MAX_VALUE))
                    .longValue();
            latest.add(population);
            all.add(population);
            if (population > mostCells
                    || !universe.bounds().map(Bounds::isWithinReach).orElse(true)) {
                return new Ending(
                        universe.board(),
                        Optional.empty(),
                        done > CLOSELY_WATCHED ? all.evenGain(stride) : Optional.empty());
            }
            if (bounded ? repeats.has(universe.board()) : done >= notBefore && latest.isSteady()) {
                board = universe.board();
                Optional<Remains> remains = bounded
                        ? Optional.of(ash.splitAnyway(Seams.unwrapped(board), Ash.LONGEST_PERIOD, progress))
                        : ash.split(board.pattern(), longestPeriod, progress);

                if (remains.isPresent()) {
                    return new Ending(board, remains);
                }
                notBefore = done + done / 8;
                longestPeriod = (int) Math.clamp(done / 8, longestPeriod, Ash.LONGEST_PERIOD);
            }
            if (done >= mostGenerations) {
                return new Ending(universe.board(), Optional.empty(), all.evenGain(stride));
            }
            if (latest.isFull()) {
                latest.clear();
                all.thin();
                stride *= 2;
            }

            strides.advance(stride);
        }
    }
}
