package org.lifebench.analysis.internal.growth;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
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

/** Recognises a puffer. Its engine is what is not periodic alone, and is found again, cell for cell, further on. */
final class Puffers {
    /** Long enough for a slow engine to get clear of where it was. */
    private static final int LEAST_SPAN = 600;

    private static final int LONGEST_PRODUCT_PERIOD = 32;
    private static final int MARGIN = 8;

    /** A period, and the displacement in it. */
    record Engine(long period, long dx, long dy) {}

    private Puffers() {}

    static Optional<Growth> in(Board board, long rhythm, Ash ash, Context context, Progress progress)
            throws LifeException {
        long unit = Periods.lcm(4 * rhythm, 6);
        long span = unit * Math.ceilDiv(LEAST_SPAN, unit);
        Board second = GuardedUniverse.evolve(board, BigInteger.valueOf(span), context, progress);
        Board third = GuardedUniverse.evolve(second, BigInteger.valueOf(span), context, progress);
        // Where all that it leaves stays in place, the engine is simply what does not.
        Pattern ahead = second.pattern().unlike(third.pattern());
        Pattern behind = board.pattern().unlike(second.pattern());
        if (!ahead.isEmpty()
                && ahead.atOrigin().equals(behind.atOrigin())
                && !ash.restless(ahead, LONGEST_PRODUCT_PERIOD, progress).isEmpty()) {
            // Those cells alone may come back in half the period, so what is round them is compared too.
            Bounds near = behind.bounds().orElseThrow().grown(MARGIN);
            Pattern engine = board.pattern().crop(near);
            return moving(
                    board,
                    later -> later.crop(near).equals(engine),
                    displacement(behind, ahead, span),
                    context,
                    progress);
        }
        Pattern between = ash.restless(second.pattern(), LONGEST_PRODUCT_PERIOD, progress);
        Pattern engine = between.unlike(ash.restless(board.pattern(), LONGEST_PRODUCT_PERIOD, progress));
        Pattern later =
                ash.restless(third.pattern(), LONGEST_PRODUCT_PERIOD, progress).unlike(between);
        // If all that was restless is still there, what has moved is only the head of a stream.
        return engine.isEmpty()
                        || !engine.atOrigin().equals(later.atOrigin())
                        || between.unlike(third.pattern()).isEmpty()
                ? Optional.empty()
                : moving(
                        second,
                        moved -> engine.unlike(moved).isEmpty(),
                        displacement(engine, later, span),
                        context,
                        progress);
    }

    private static Engine displacement(Pattern before, Pattern after, long span) {
        Bounds from = before.bounds().orElseThrow();
        Bounds to = after.bounds().orElseThrow();
        return new Engine(
                span,
                to.x().subtract(from.x()).longValue(),
                to.y().subtract(from.y()).longValue());
    }

    private static Optional<Growth> moving(
            Board board, Predicate<Pattern> isBack, Engine known, Context context, Progress progress)
            throws LifeException {
        return shortest(board, isBack, known, context, progress)
                .filter(engine -> engine.dx() != 0 || engine.dy() != 0)
                .map(engine ->
                        new Growth(engine.period(), engine.dx(), engine.dy(), board.generation(), false, List.of()));
    }

    /** The least part of a known period after which the board, moved back, shows the engine again. */
    static Optional<Engine> shortest(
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
