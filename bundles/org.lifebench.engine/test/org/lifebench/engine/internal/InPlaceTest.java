package org.lifebench.engine.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.Cell;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.Rule;
import org.lifebench.core.Topology;
import org.lifebench.core.spi.GuardedUniverse;
import org.lifebench.core.spi.Progress;

/** A universe that is edited, loaded and counted between steps agrees with the plain engine. */
class InPlaceTest {
    @ParameterizedTest
    @ValueSource(strings = {"auto", "bitmap", "hashlife", "array"})
    void anyMixOfEditsAndSteps(String engine) throws LifeException {
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(seed);
            Rule rule = seed % 2 == 0 ? Samples.LIFE : Samples.tableRule(random);
            Board expected = Samples.board(random, rule, seed % 3 == 0 ? Topology.UNBOUNDED : Samples.topology(random));
            try (GuardedUniverse universe = Samples.start(engine, expected, Samples.ROOMY)) {
                for (int turn = 0; turn < 12; turn++) {
                    expected = change(universe, expected, random);
                    // Whole passes let tiles fall asleep, which an edit must then wake.
                    int generations = random.nextBoolean() ? 8 : random.nextInt(3);
                    universe.advance(BigInteger.valueOf(generations), Progress.NONE);
                    expected = Samples.run("array", expected, generations);
                    Cell cell = expected.pattern()
                            .bounds()
                            .flatMap(box -> box.middle().corner())
                            .orElse(new Cell(0, 0));
                    assertEquals(
                            List.of(
                                    expected.pattern().population(),
                                    expected.pattern().bounds(),
                                    expected.pattern().state(cell.x(), cell.y())),
                            List.of(universe.population(), universe.bounds(), universe.state(cell.x(), cell.y())),
                            "seed " + seed + ", turn " + turn);
                }
                assertEquals(expected, universe.board(), "seed " + seed);
            }
        }
    }

    private static Board change(GuardedUniverse universe, Board board, Random random) throws LifeException {
        Pattern erased = patch(board, random);
        Pattern added = patch(board, random);
        Board edited = board.withPattern(board.pattern().without(erased).overlay(added));
        switch (random.nextInt(6)) {
            case 0 -> {
                edited = Board.empty(board.rule(), board.topology()).withPattern(added);
                universe.load(edited.withPattern(Pattern.EMPTY));
                universe.edit(Pattern.EMPTY, added);
            }
            case 1, 2 ->
                universe.load(board.withPattern(
                        universe.board().pattern().without(erased).overlay(added)));
            default -> universe.edit(erased, added);
        }
        return edited;
    }

    private static Pattern patch(Board board, Random random) {
        Topology edges = board.topology();
        return edges.clip(Samples.soup(
                random,
                edges.left() + random.nextInt(-10, 60),
                edges.top() + random.nextInt(-10, 60),
                random.nextInt(1, 12),
                board.rule().states()));
    }

    @Test
    void anEditWakesStillLifesAcrossATilesEdge() throws LifeException {
        for (int x = 40; x < 56; x++) {
            Pattern block = Pattern.filled(Bounds.of(x, x, 2, 2), 1);
            Pattern spark = Pattern.filled(Bounds.of(x + 2, x + 2, 1, 1), 1);
            try (GuardedUniverse universe = Samples.start("bitmap", Samples.life(block), Samples.ROOMY)) {
                universe.advance(BigInteger.valueOf(32), Progress.NONE);
                universe.edit(Pattern.EMPTY, spark);
                universe.advance(BigInteger.valueOf(8), Progress.NONE);
                assertEquals(
                        Samples.run("array", Samples.life(block.overlay(spark)), 8)
                                .pattern(),
                        universe.board().pattern());
            }
        }
    }
}
