package org.lifebench.simulation;

import java.math.BigInteger;
import java.util.Optional;

/**
 * When a running board stops by itself.
 *
 * @param generation a breakpoint: it stops exactly there, whatever the step
 * @param population it stops on growing past this
 */
public record StopConditions(
        Optional<BigInteger> generation, boolean whenDead, boolean whenSettled, Optional<BigInteger> population) {
    public static final BigInteger USUAL_POPULATION = BigInteger.valueOf(50_000_000);
    public static final StopConditions USUAL =
            new StopConditions(Optional.empty(), true, false, Optional.of(USUAL_POPULATION));

    /** Where a step from one generation to another must end. */
    BigInteger cutShort(BigInteger from, BigInteger to) {
        return generation
                .filter(limit -> limit.compareTo(from) > 0)
                .map(to::min)
                .orElse(to);
    }
}
