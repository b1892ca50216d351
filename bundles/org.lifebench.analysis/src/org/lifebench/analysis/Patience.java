package org.lifebench.analysis;

import java.time.Duration;

/**
 * How far an analysis goes before it answers with what it has.
 *
 * @param stepped the generations that are looked at one by one; a large pattern gets fewer
 * @param furthest the last generation at which a pattern may be found to die or settle
 */
public record Patience(long stepped, long furthest, Duration time) {
    /** With the start of the program and the reading of a large file, that is under 20 seconds. */
    public static final Patience USUAL = new Patience(50_000, 1L << 32, Duration.ofSeconds(12));

    /** For a user who has asked for more, and can cancel. */
    public static final Patience LONG = new Patience(1_000_000, 1L << 40, Duration.ofMinutes(10));

    private static final long MOST_TIMES_USUAL = 1 << 20;

    /** Some months, for an analysis that its caller's progress will end first. */
    static final Duration LONGEST_TIME = USUAL.time.multipliedBy(MOST_TIMES_USUAL);

    /** No further than this generation, with more time in proportion if it is a late one. */
    public static Patience upTo(long generations) {
        return new Patience(
                generations,
                generations,
                USUAL.time.multipliedBy(Math.clamp(generations / USUAL.stepped, 1, MOST_TIMES_USUAL)));
    }
}
