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
    /** No population is too large in itself. The memory budget stops a board that would not fit. */
    public static final StopConditions USUAL = new StopConditions(Optional.empty(), true, false, Optional.empty());

    /** Where a step from one generation to another must end. */
    BigInteger cutShort(BigInteger from, BigInteger to) {
        return generation
                .filter(limit -> limit.compareTo(from) > 0)
                .map(to::min)
                .orElse(to);
    }
}
