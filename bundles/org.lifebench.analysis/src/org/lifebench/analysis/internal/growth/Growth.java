package org.lifebench.analysis.internal.growth;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.lifebench.analysis.internal.ash.Ash;
import org.lifebench.analysis.internal.figure.Periods;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.GuardedUniverse;
import org.lifebench.core.spi.Progress;

/**
 * Tells a gun from a puffer, once the population is known to grow evenly. The engine is what is not periodic alone. A gun's
 * stays where it is; a puffer's is found again, cell for cell, further on.
 */
public final class Growth {
    /** Long enough for a slow engine to get clear of where it was. */
    private static final int LEAST_SPAN = 600;

    private static final int LONGEST_PRODUCT_PERIOD = 32;

    /** A gun's stream is watched from this far away, clear of its own catchers, to twice as far. */
    private static final int MUZZLE = 64;

    /** The engine's own period and displacement. */
    public record Engine(long period, long dx, long dy) {}

    private Growth() {}

    /** @param rhythm the period of the population's growth, which may be a fraction or a multiple of the engine's */
    public static Optional<Engine> of(Board board, long rhythm, Ash ash, Context context, Progress progress)
            throws LifeException {
        long unit = Periods.lcm(4 * rhythm, 6);
        long span = unit * Math.ceilDiv(LEAST_SPAN, unit);
        Board second = GuardedUniverse.evolve(board, BigInteger.valueOf(span), context, progress);
        Board third = GuardedUniverse.evolve(second, BigInteger.valueOf(span), context, progress);
        List<Pattern> restless = Stream.of(board, second, third)
                .map(it -> ash.restless(it.pattern(), LONGEST_PRODUCT_PERIOD))
                .toList();
        if (restless.get(0).isEmpty()) {
            return Optional.empty();
        }
        if (restless.get(0).unlike(second.pattern()).isEmpty()
                && restless.get(1).unlike(third.pattern()).isEmpty()) {
            // Its stream must repeat too: a gun may be a faster one, of whose ships only some get away.
            Bounds gun = restless.get(1).bounds().orElseThrow().grown(MUZZLE);
            Pattern ring = Pattern.filled(gun.grown(MUZZLE), 1).without(Pattern.filled(gun, 1));
            Pattern stream = second.pattern().within(ring);
            boolean steady = stream.equals(third.pattern().within(ring));
            return shortest(
                    second,
                    holding(restless.get(1))
                            .and(later -> !steady || later.within(ring).equals(stream)),
                    new Engine(span, 0, 0),
                    context,
                    progress);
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
                holding(ahead),
                new Engine(
                        span,
                        to.x().subtract(from.x()).longValue(),
                        to.y().subtract(from.y()).longValue()),
                context,
                progress);
    }

    private static Predicate<Pattern> holding(Pattern cells) {
        return later -> cells.unlike(later).isEmpty();
    }

    /** The least part of a known period after which the board, moved back, shows the engine again. */
    private static Optional<Engine> shortest(
            Board board, Predicate<Pattern> isBack, Engine known, Context context, Progress progress)
            throws LifeException {
        try (GuardedUniverse universe = GuardedUniverse.start(board, Budget.standard(), context)) {
            long at = 0;
            for (long period = 1; period <= known.period(); period++) {
                long parts = known.period() / period;
                if (known.period() % period == 0 && known.dx() % parts == 0 && known.dy() % parts == 0) {
                    universe.advance(BigInteger.valueOf(period - at), progress);
                    progress.check();
                    at = period;
                    if (isBack.test(universe.board().pattern().translate(-known.dx() / parts, -known.dy() / parts))) {
                        return Optional.of(new Engine(period, known.dx() / parts, known.dy() / parts));
                    }
                }
            }
            return Optional.empty();
        }
    }
}
