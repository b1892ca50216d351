package org.lifebench.engine.internal.hash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.Rule;
import org.lifebench.core.Topology;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Progress;
import org.lifebench.engine.internal.Samples;

class HashUniverseTest {
    private static final Pattern GUN = Samples.picture(
            "........................O",
            "......................O.O",
            "............OO......OO............OO",
            "...........O...O....OO............OO",
            "OO........O.....O...OO",
            "OO........O...O.OO....O.O",
            "..........O.....O.......O",
            "...........O...O",
            "............OO");

    private static HashUniverse run(Board board, BigInteger generations, Budget budget) throws LifeException {
        HashUniverse universe = new HashUniverse(board, budget, _ -> false);
        universe.advance(generations, Progress.NONE);
        return universe;
    }

    /** The gun adds a glider of five cells every 30 generations. */
    @Test
    void aGunRunsPastSixtyFourBits() throws LifeException {
        BigInteger far = BigInteger.TWO.pow(100);
        BigInteger[] periods = far.divideAndRemainder(BigInteger.valueOf(30));
        BigInteger early = Samples.run("array", Samples.life(GUN), 60 + periods[1].intValue())
                .pattern()
                .population();

        Board board = run(Samples.life(GUN), far, Samples.ROOMY).board();

        assertEquals(
                early.add(periods[0].subtract(BigInteger.TWO).multiply(BigInteger.valueOf(5))),
                board.pattern().population());
        assertEquals(99, board.pattern().bounds().orElseThrow().width().bitLength());
    }

    @RepeatedTest(8)
    void collectionsInMidStepChangeNothing(RepetitionInfo repetition) throws LifeException {
        Random random = new Random(repetition.getCurrentRepetition() * 613L);
        Rule rule = List.of(Samples.LIFE, Samples.totalistic("36", "23"), Samples.totalistic("3678", "34678"))
                .get(random.nextInt(3));
        Board board = new Board(Samples.soup(random, 0, 0, 600, 2), rule, Topology.UNBOUNDED, BigInteger.ZERO);
        int generations = 1024 + 512 * random.nextInt(3) + random.nextInt(3);
        Budget tight = new Budget(random.nextInt(1, 5), 1 << 20);

        HashUniverse squeezed = run(board, BigInteger.valueOf(generations), tight);

        assertEquals(Samples.run("bitmap", board, generations), squeezed.board());
        assertTrue(squeezed.cachedBytes() < tight.memory() * 5 / 4, "it holds " + squeezed.cachedBytes());
        assertTrue(
                run(board, BigInteger.valueOf(generations), Samples.ROOMY).cachedBytes() > 2 * tight.memory(),
                "nothing needed collecting");
    }

    /** Hides that a rule is a table, so that it gets small leaves. */
    private record Opaque(Rule table) implements Rule {
        @Override
        public String name() {
            return table.name();
        }

        @Override
        public int states() {
            return table.states();
        }

        @Override
        public boolean alternates() {
            return table.alternates();
        }

        @Override
        public int next(int[] block, boolean oddGeneration) {
            return table.next(block, oddGeneration);
        }
    }

    @RepeatedTest(30)
    void smallLeavesAgreeWithTheCompiledRule(RepetitionInfo repetition) throws LifeException {
        Random random = new Random(repetition.getCurrentRepetition() * 271L);
        Board board = Samples.board(random, Samples.tableRule(random), Topology.UNBOUNDED);
        int generations = random.nextInt(20, 50);
        Board opaque = new Board(board.pattern(), new Opaque(board.rule()), Topology.UNBOUNDED, board.generation());
        assertEquals(
                Samples.run("bitmap", board, generations).pattern(),
                run(opaque, BigInteger.valueOf(generations), Samples.ROOMY)
                        .board()
                        .pattern());
    }

    @Test
    void smallLeavesSurviveCollections() throws LifeException {
        Board board = Samples.life(Samples.soup(new Random(3), 0, 0, 200, 2));
        Board opaque = new Board(board.pattern(), new Opaque(Samples.LIFE), Topology.UNBOUNDED, BigInteger.ZERO);
        Budget tight = new Budget(3, 1 << 21);
        BigInteger generations = BigInteger.valueOf(1025);
        assertEquals(
                Samples.run("bitmap", board, 1025).pattern(),
                run(opaque, generations, tight).board().pattern());
        assertTrue(
                run(opaque, generations, Samples.ROOMY).cachedBytes() > 2 * tight.memory(),
                "nothing needed collecting");
    }
}
