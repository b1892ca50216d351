package org.lifebench.testkit;

import java.math.BigInteger;
import java.util.Random;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.PatternBuilder;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.GuardedUniverse;
import org.lifebench.core.spi.Progress;

/** Seeded boards for the extras' tests, and a run on one chosen engine. */
public final class Soups {
    private Soups() {}

    /** A square soup round the origin, half of it empty, whose cells are mostly in state 1. */
    public static Board on(Board empty, int side, Random random) {
        PatternBuilder cells = new PatternBuilder();
        for (int index = 0; index < side * side; index++) {
            int state = random.nextInt(3) == 0 ? random.nextInt(1, empty.rule().states()) : 1;
            cells.set(index % side - side / 2, index / side - side / 2, random.nextBoolean() ? state : 0);
        }
        return empty.withPattern(empty.topology().clip(cells.build()));
    }

    public static GuardedUniverse start(Installation installation, String engine, Board board, Budget budget)
            throws LifeException {
        return GuardedUniverse.start(
                installation.catalog.engines().stream()
                        .filter(it -> it.id().equals(engine))
                        .findFirst()
                        .orElseThrow(),
                board,
                budget,
                installation.context);
    }

    public static Board run(Installation installation, String engine, Board board, int generations)
            throws LifeException {
        try (GuardedUniverse universe = start(installation, engine, board, new Budget(3, 1 << 29))) {
            universe.advance(BigInteger.valueOf(generations), Progress.NONE);
            return universe.board();
        }
    }
}
