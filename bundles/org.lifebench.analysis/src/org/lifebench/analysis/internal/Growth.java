package org.lifebench.analysis.internal;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Progress;
import org.lifebench.core.spi.Simulator;

/**
 * Tells a gun from a puffer, once the population is known to grow evenly. The engine is what is not periodic alone. A gun's
 * stays where it is; a puffer's is found again, cell for cell, further on.
 */
public final class Growth {
    /** Long enough for a slow engine to get clear of where it was. */
    private static final int LEAST_SPAN = 600;

    private static final int LONGEST_PRODUCT_PERIOD = 32;

    /** The engine's own period and displacement. */
    public record Engine(long period, long dx, long dy) {}

    private Growth() {}

    /** @param rhythm the period of the population's growth, which may be a fraction or a multiple of the engine's */
    public static Optional<Engine> of(Board board, long rhythm, Ash ash, Context context, Progress progress)
            throws LifeException {
        long unit = Periods.lcm(4 * rhythm, 6);
        long span = unit * Math.ceilDiv(LEAST_SPAN, unit);
        Board second = Simulator.evolve(board, BigInteger.valueOf(span), context, progress);
        Board third = Simulator.evolve(second, BigInteger.valueOf(span), context, progress);
        List<Pattern> restless = Stream.of(board, second, third)
                .map(it -> ash.restless(it.pattern(), LONGEST_PRODUCT_PERIOD))
                .toList();
        if (restless.get(0).isEmpty()) {
            return Optional.empty();
        }
        if (restless.get(0).unlike(second.pattern()).isEmpty()
                && restless.get(1).unlike(third.pattern()).isEmpty()) {
            return shortest(board, restless.get(0), new Engine(span, 0, 0), context, progress);
        }
        Pattern ahead = restless.get(1).unlike(restless.get(0));
        Pattern further = restless.get(2).unlike(restless.get(1));
        if (ahead.isEmpty() || !ahead.atOrigin().equals(further.atOrigin())) {
            return Optional.empty();
        }
        Bounds from = ahead.bounds().orElseThrow();
        Bounds to = further.bounds().orElseThrow();
        return shortest(
                second,
                ahead,
                new Engine(
                        span,
                        to.x().subtract(from.x()).longValue(),
                        to.y().subtract(from.y()).longValue()),
                context,
                progress);
    }

    /** The least part of a known period after which the engine's cells are all there again. */
    private static Optional<Engine> shortest(
            Board board, Pattern cells, Engine known, Context context, Progress progress) throws LifeException {
        try (Simulator simulator = Simulator.start(board, Budget.standard(), context)) {
            long at = 0;
            for (long period = 1; period <= known.period(); period++) {
                long parts = known.period() / period;
                if (known.period() % period == 0 && known.dx() % parts == 0 && known.dy() % parts == 0) {
                    simulator.advance(BigInteger.valueOf(period - at), progress);
                    progress.check();
                    at = period;
                    if (cells.translate(known.dx() / parts, known.dy() / parts)
                            .unlike(simulator.board().pattern())
                            .isEmpty()) {
                        return Optional.of(new Engine(period, known.dx() / parts, known.dy() / parts));
                    }
                }
            }
            return Optional.empty();
        }
    }
}
