package org.lifebench.engine.internal.auto;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.Topology;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Progress;
import org.lifebench.engine.internal.Samples;

class AutoUniverseTest {
    @RepeatedTest(30)
    void changingEngineInMidRunChangesNothing(RepetitionInfo repetition) throws LifeException {
        Random random = new Random(repetition.getCurrentRepetition() * 3571L);
        Board expected = Samples.board(random, Samples.tableRule(random), Topology.UNBOUNDED);
        try (AutoUniverse universe =
                new AutoUniverse(expected, new Budget(random.nextInt(1, 4), Samples.ROOMY.memory()))) {
            for (int round = 0; round < 5; round++) {
                int step = random.nextInt(20);
                boolean wasOnTiles = universe.onTiles();
                assertTrue(universe.handOver());
                assertNotEquals(wasOnTiles, universe.onTiles());
                universe.advance(BigInteger.valueOf(step), Progress.NONE);
                expected = Samples.run("array", expected, step);
                assertEquals(expected, universe.board());
            }
        }
    }

    @Test
    void aSoupStartsOnTilesAndEndsOnHashLife() throws LifeException {
        Board soup = Samples.life(Samples.soup(new Random(1), 0, 0, 300, 2));
        try (AutoUniverse universe = new AutoUniverse(soup, Samples.ROOMY)) {
            universe.advance(BigInteger.valueOf(200), Progress.NONE);
            assertTrue(universe.onTiles());
            universe.advance(BigInteger.valueOf(999_999_800), Progress.NONE);
            assertFalse(universe.onTiles());
            assertEquals(Samples.run("hashlife", soup, 1_000_000_000), universe.board());
        }
    }

    @Test
    void chaosLeavesHashLife() throws LifeException {
        Board chaos = new Board(
                Samples.soup(new Random(1), 0, 0, 400, 2),
                Samples.totalistic("34", "34"),
                Topology.UNBOUNDED,
                BigInteger.ZERO);
        try (AutoUniverse universe = new AutoUniverse(chaos, Samples.ROOMY)) {
            universe.handOver();
            for (int frame = 0; frame < 40; frame++) {
                universe.advance(BigInteger.valueOf(64), Progress.NONE);
            }
            assertTrue(universe.onTiles());
        }
    }
}
