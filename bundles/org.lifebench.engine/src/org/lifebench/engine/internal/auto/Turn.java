package org.lifebench.engine.internal.auto;

import java.math.BigInteger;
import java.util.function.LongSupplier;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Progress;
import org.lifebench.core.spi.Universe;

/** Times one engine's spell of running, which may span many calls, and ends it when its allowance is spent. */
final class Turn {
    private static final double SECONDS_PER_TICK = 1e-9;

    private final Universe universe;
    private final LongSupplier clock;
    private final double allowance;
    private final boolean strict;
    private double seconds;

    /** The rate is measured from one report to the latest, over about the last half of the turn. */
    private Mark older;

    private Mark newer;
    private Mark latest;

    private record Mark(double seconds, BigInteger generation) {}

    /**
     * @param clock in nanoseconds
     * @param allowance in seconds
     * @param strict whether to break off in the middle of a step, rather than let it finish
     */
    Turn(Universe universe, LongSupplier clock, double allowance, boolean strict) {
        this.universe = universe;
        this.clock = clock;
        this.allowance = allowance;
        this.strict = strict;
        this.latest = new Mark(0, universe.generation());
        this.older = latest;
        this.newer = latest;
    }

    static double secondsSince(long start, LongSupplier clock) {
        return (clock.getAsLong() - start) * SECONDS_PER_TICK;
    }

    void run(BigInteger generations, Progress progress) throws LifeException {
        long start = clock.getAsLong();
        try {
            universe.advance(generations, new Progress() {
                @Override
                public boolean isCancelled() {
                    return progress.isCancelled()
                            || (strict ? seconds + secondsSince(start, clock) : latest.seconds()) >= allowance;
                }

                @Override
                public void reached(BigInteger generation) {
                    mark(seconds + secondsSince(start, clock), generation);
                    progress.reached(generation);
                }
            });
        } finally {
            seconds += secondsSince(start, clock);
        }
        // An engine need not report its progress.
        if (!universe.generation().equals(latest.generation())) {
            mark(seconds, universe.generation());
        }
    }

    private void mark(double at, BigInteger generation) {
        latest = new Mark(at, generation);
        if (at - newer.seconds() >= allowance / 4) {
            older = newer;
            newer = latest;
        }
    }

    /** Copying the board out is part of an engine's cost, since it is done for every frame of a run that is watched. */
    Board board() {
        long start = clock.getAsLong();
        Board board = universe.board();
        seconds += secondsSince(start, clock);
        return board;
    }

    boolean isOver() {
        return (strict ? seconds : latest.seconds()) >= allowance;
    }

    double seconds() {
        return seconds;
    }

    /** The seconds for a generation, lately; infinite if none was finished. */
    double rate() {
        double generations = latest.generation().subtract(older.generation()).doubleValue();
        return generations == 0 ? Double.POSITIVE_INFINITY : (latest.seconds() - older.seconds()) / generations;
    }
}
