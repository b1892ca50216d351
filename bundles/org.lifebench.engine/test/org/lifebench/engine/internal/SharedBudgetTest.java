package org.lifebench.engine.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.PatternBuilder;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.GuardedUniverse;
import org.lifebench.core.spi.MemoryPool;
import org.lifebench.core.spi.OverBudgetException;
import org.lifebench.core.spi.Progress;
import org.lifebench.core.spi.Universe;

/** Universes of one budget share its memory. */
class SharedBudgetTest {
    private final Budget budget = new Budget(1, 3 << 20);

    /** On tiles it takes about two thirds of the budget. */
    private final Board blocks = Samples.life(blocks());

    private static Pattern blocks() {
        PatternBuilder cells = new PatternBuilder();
        for (int i = 0; i < 45 * 45; i++) {
            cells.run(i % 45 * 48 + 20, i / 45 * 48 + 20, 2, 1).run(i % 45 * 48 + 20, i / 45 * 48 + 21, 2, 1);
        }
        return cells.build();
    }

    @Test
    void whatOneNeedsAnotherCannotHaveUntilItIsClosed() throws LifeException {
        GuardedUniverse first = Samples.start("bitmap", blocks, budget);
        Exception refusal = assertThrows(OverBudgetException.class, () -> Samples.start("bitmap", blocks, budget));
        assertTrue(refusal.getMessage().contains("other boards"), refusal.getMessage());
        first.close();
        try (GuardedUniverse second = Samples.start("bitmap", blocks, budget)) {
            assertEquals(blocks, second.board());
        }
    }

    @Test
    void anIdleUniverseIsAskedToMakeRoom() throws LifeException {
        AtomicInteger asked = new AtomicInteger();
        try (GuardedUniverse idle = Samples.start("bitmap", blocks, budget)) {
            idle.idle(asked::incrementAndGet);
            assertEquals(0, asked.get());
            Samples.start("bitmap", blocks, budget).close();
            assertEquals(1, asked.get());
            idle.advance(BigInteger.TEN, Progress.NONE);
            assertEquals(blocks.withGeneration(BigInteger.TEN), idle.board());
        }
    }

    @Test
    void hashLifeGivesUpItsCacheAndGoesOn() throws LifeException {
        Budget larger = new Budget(1, 24 << 20);
        Board soup = Samples.life(Samples.soup(new Random(1), 0, 0, 200, 2));
        try (GuardedUniverse caching = Samples.start("hashlife", soup, larger);
                MemoryPool.Share other = larger.openShare()) {
            caching.advance(BigInteger.valueOf(2000), Progress.NONE);
            assertTrue(other.room() == larger.memory(), "a cache leaves all the room to those who need it");
            other.hold(16 << 20);
            caching.advance(BigInteger.valueOf(500), Progress.NONE);
            assertEquals(Samples.run("bitmap", soup, 2500), caching.board());
        }
    }

    @Test
    void aBudgetThatIsResizedRefusesWhatNoLongerFits() throws LifeException {
        budget.resize(1 << 20);
        assertThrows(OverBudgetException.class, () -> Samples.start("vector", blocks, budget));
        budget.resize(Long.MAX_VALUE);
        assertEquals(3 << 20, budget.memory());
        try (Universe universe = Samples.start("vector", blocks, budget)) {
            assertEquals(blocks, universe.board());
        }
    }
}
