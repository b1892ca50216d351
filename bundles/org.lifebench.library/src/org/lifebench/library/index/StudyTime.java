package org.lifebench.library.index;

import java.time.Duration;
import java.util.function.LongSupplier;
import org.lifebench.analysis.Patience;

/**
 * How long each pattern of one batch may run. The first few get longer, since Java is still compiling the analysis then, and so that a
 * small batch is studied well. Any thread may ask.
 */
public final class StudyTime {
    private static final Duration USUAL = Duration.ofMillis(400);
    private static final Duration LONGEST = Duration.ofSeconds(4);

    /** Patterns get more than the usual time for so long after the first has started. */
    private static final Duration OPENING = Duration.ofSeconds(12);

    private static final long STEPPED = 8192;
    private static final long FURTHEST = 1 << 20;

    private final LongSupplier nanoClock;
    private boolean started;
    private long start;

    public StudyTime() {
        this(System::nanoTime);
    }

    public StudyTime(LongSupplier nanoClock) {
        this.nanoClock = nanoClock;
    }

    /** For the pattern that is about to be run. */
    public synchronized Patience next() {
        long now = nanoClock.getAsLong();
        start = started ? start : now;
        started = true;
        long nanos = Math.clamp(OPENING.toNanos() - (now - start), USUAL.toNanos(), LONGEST.toNanos());
        return new Patience(STEPPED, FURTHEST, Duration.ofNanos(nanos));
    }
}
