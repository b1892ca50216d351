package org.lifebench.engine.internal.hash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.PatternBuilder;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Progress;
import org.lifebench.core.spi.Universe;
import org.lifebench.engine.internal.Samples;

class StreamLifeTest {
    private static final String[] GLIDER = {".O.", "..O", "OOO"};
    private static final String[] LIGHTWEIGHT = {"O..O.", "....O", "O...O", ".OOOO"};

    /** Two streams at uneven spacings that head for each other, the second so many cells to the side of the first. */
    private static Board opposed(Axis axis, int ships, int aside, Random random) throws LifeException {
        boolean diagonal = axis.dx != 0 && axis.dy != 0;
        Board ship = Samples.life(Samples.picture(diagonal ? GLIDER : LIGHTWEIGHT));
        Pattern[] phases = new Pattern[Axis.PERIOD];
        for (int phase = 0; phase < phases.length; phase++) {
            phases[phase] = Samples.run("array", ship, phase).pattern();
        }
        PatternBuilder cells = new PatternBuilder();
        for (int sign : new int[] {1, -1}) {
            for (int i = 0, behind = random.nextInt(70, 90); i < ships; i++, behind += random.nextInt(12, 40)) {
                Pattern placed = phases[random.nextInt(phases.length)].translate(
                        -behind, (diagonal ? -behind : 0) - (sign < 0 ? aside : 0));
                placed.forEachRun((left, y, length, _) -> {
                    for (long x = left; x < left + length; x++) {
                        cells.set(
                                sign * (axis == Axis.UPRIGHT ? y : x),
                                sign * (axis == Axis.UPRIGHT ? x : axis == Axis.RISING ? -y : y),
                                1);
                    }
                });
            }
        }
        return Samples.life(cells.build());
    }

    /** The offsets go from a head-on collision, through grazes, to a clean pass. The plain engine is too slow to check them all. */
    @ParameterizedTest
    @EnumSource(Axis.class)
    void streamsThatCollideOrJustMissAgreeWithThePlainEngine(Axis axis) throws LifeException {
        Random random = new Random(axis.ordinal());
        int passes = 0;
        int tries = 0;
        for (int aside = -14; aside <= 2; aside += aside < -4 ? 1 : 3, tries++) {
            Board board = opposed(axis, 4, aside, random);
            Board expected = Samples.run(tries % 6 == 3 ? "array" : "bitmap", board, 768);
            passes += expected.pattern().population().equals(board.pattern().population()) ? 1 : 0;
            Budget budget = new Budget(random.nextInt(1, 5), Samples.ROOMY.memory());
            try (Universe universe = new HashUniverse(board, budget, _ -> true)) {
                universe.advance(BigInteger.valueOf(768), Progress.NONE);
                assertEquals(expected, universe.board(), "aside " + aside);
            }
        }
        assertTrue(passes > 0 && passes < tries, passes + " passed");
    }

    @ParameterizedTest
    @EnumSource(Axis.class)
    void longStreamsSurviveCollections(Axis axis) throws LifeException {
        Random random = new Random(axis.ordinal());
        Board board = opposed(axis, 300, -20, random);
        board = board.withPattern(board.pattern().overlay(Samples.soup(random, 2000, -1000, 150, 2)));
        try (Universe universe = new HashUniverse(board, new Budget(random.nextInt(1, 5), 4 << 20), _ -> true)) {
            universe.advance(BigInteger.valueOf(8192), Progress.NONE);
            assertEquals(Samples.run("hashlife", board, 8192), universe.board());
        }
    }

    @Test
    void passingStreamsTakeAFractionOfHashLifesNodes() throws LifeException {
        Board board = opposed(Axis.FALLING, 600, -30, new Random(1));
        try (Universe streams = Samples.start("streamlife", board, Samples.ROOMY);
                Universe plain = Samples.start("hashlife", board, Samples.ROOMY)) {
            streams.advance(BigInteger.valueOf(1 << 16), Progress.NONE);
            plain.advance(BigInteger.valueOf(1 << 16), Progress.NONE);
            assertEquals(plain.board(), streams.board());
            assertTrue(
                    3 * streams.cachedBytes() < plain.cachedBytes(),
                    streams.cachedBytes() + " against " + plain.cachedBytes());
        }
    }
}
