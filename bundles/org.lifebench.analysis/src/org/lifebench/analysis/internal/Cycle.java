package org.lifebench.analysis.internal;

import java.util.List;

/**
 * One period of an object. The first phase has its corner at (0, 0), and comes back at (dx, dy).
 *
 * @param envelope holds every phase
 */
record Cycle(List<Piece> phases, long dx, long dy, Box envelope) {
    Cycle(List<Piece> phases, long dx, long dy) {
        this(
                List.copyOf(phases),
                dx,
                dy,
                phases.stream().map(Piece::box).reduce(Box::union).orElseThrow());
    }

    int period() {
        return phases.size();
    }

    boolean moves() {
        return dx != 0 || dy != 0;
    }

    boolean keepsPaceWith(Cycle other) {
        return dx * other.period() == other.dx * period() && dy * other.period() == other.dy * period();
    }

    /** So many generations on, or back if negative. */
    Piece after(long generations) {
        long laps = Math.floorDiv(generations, period());
        return phases.get(Math.floorMod(generations, period())).moved(laps * dx, laps * dy);
    }
}
