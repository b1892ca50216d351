package org.lifebench.analysis;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.lifebench.analysis.internal.apgcode.CanonicalApgcodes;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.GuardedUniverse;
import org.lifebench.core.spi.Progress;

/** Describes a still life, an oscillator or a spaceship. */
final class Periodic {
    /** An apgcode is worked out for at most this many cells in all phases, and this long a side. */
    private static final long MOST_CELLS_ENCODED = 2_000_000;

    private static final BigInteger LONGEST_SIDE_ENCODED = BigInteger.valueOf(10_000);

    private Periodic() {}

    /** @param returned the start's cells again, one period later */
    static Identity describe(Board start, int period, Board returned, Context context, Progress progress)
            throws LifeException {
        Bounds from = start.pattern().bounds().orElseThrow();
        Bounds to = returned.pattern().bounds().orElseThrow();
        long dx = to.x().subtract(from.x()).longValue();
        long dy = to.y().subtract(from.y()).longValue();
        boolean moves = dx != 0 || dy != 0;
        boolean encoded = start.pattern().population().doubleValue() * period <= MOST_CELLS_ENCODED
                && from.width().max(from.height()).compareTo(LONGEST_SIDE_ENCODED) <= 0
                && !start.rule().dependsOnPosition();
        List<Pattern> phases = new ArrayList<>();
        Pattern envelope = Pattern.EMPTY;
        double changes = 0;
        int age = 0;
        try (GuardedUniverse universe = GuardedUniverse.start(start, Budget.standard(), context)) {
            // The verdict stands if time runs out here; only the details are lost.
            for (Pattern phase = start.pattern(); age < period && !progress.isCancelled(); age++) {
                universe.advance(BigInteger.ONE, Progress.NONE);
                Pattern next = universe.board().pattern();
                changes += phase.unlike(next)
                        .overlay(next.unlike(phase))
                        .population()
                        .doubleValue();
                envelope = envelope.overlay(phase);
                if (encoded) {
                    phases.add(phase);
                }
                phase = next;
            }
        }
        boolean whole = age == period;
        Collections.rotate(phases, start.isOddGeneration() ? 1 : 0);
        return new Identity(
                moves ? Identity.Kind.SPACESHIP : period > 1 ? Identity.Kind.OSCILLATOR : Identity.Kind.STILL_LIFE,
                period,
                dx,
                dy,
                0,
                start.pattern().population(),
                0,
                whole ? OptionalDouble.of(changes / period) : OptionalDouble.empty(),
                whole ? envelope : Pattern.EMPTY,
                whole && encoded
                        ? Optional.of(new CanonicalApgcodes(start.rule()).of(phases, moves))
                        : Optional.empty(),
                true,
                List.of(),
                Optional.empty());
    }
}
