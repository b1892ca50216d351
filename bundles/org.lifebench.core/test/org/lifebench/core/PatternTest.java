package org.lifebench.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;

/** Checks the tree against a plain map of cells, on seeded patterns that straddle leaves and lie far apart. */
class PatternTest {
    private static Map<Cell, Integer> randomCells(Random random) {
        Map<Cell, Integer> cells = new HashMap<>();
        int states = random.nextBoolean() ? 2 : 256;
        for (int cluster = random.nextInt(4); cluster > 0; cluster--) {
            long offset = random.nextInt(4) == 0 ? random.nextLong(-(1L << 61), 1L << 61) : 0;
            for (int i = random.nextInt(200); i > 0; i--) {
                long x = offset + random.nextInt(-100, 100);
                long y = random.nextInt(-70, 70) - offset / 3;
                int state = random.nextInt(1, states);
                for (int dx = random.nextInt(5); dx >= 0; dx--) {
                    cells.put(new Cell(x + dx, y), state);
                }
            }
        }
        return cells;
    }

    /** The tree is cut at a random offset, so that two patterns never line up. */
    private static Pattern pattern(Map<Cell, Integer> cells, Random random) {
        int dx = random.nextInt(200);
        int dy = random.nextInt(200);
        PatternBuilder builder = new PatternBuilder();
        cells.forEach((cell, state) -> builder.set(cell.x() + dx, cell.y() + dy, state));
        return builder.build().translate(-dx, -dy);
    }

    private static Map<Cell, Integer> cells(Pattern pattern) {
        Map<Cell, Integer> cells = new HashMap<>();
        pattern.forEachRun((x, y, length, state) -> {
            assertNotEquals(state, cells.get(new Cell(x - 1, y)), "a run was split");
            LongStream.range(x, x + length).forEach(column -> cells.put(new Cell(column, y), state));
        });
        return cells;
    }

    @RepeatedTest(40)
    void holdsItsCells(RepetitionInfo repetition) {
        Random random = new Random(repetition.getCurrentRepetition());
        Map<Cell, Integer> cells = randomCells(random);
        Pattern pattern = pattern(cells, random);

        assertEquals(cells, cells(pattern));
        assertEquals(cells.size(), pattern.population().intValueExact());
        assertEquals(cells.values().stream().reduce(0, Math::max), pattern.highestState());
        assertEquals(
                cells.keySet().stream().map(cell -> Bounds.spanning(cell, cell)).reduce(Bounds::union),
                pattern.bounds());
        cells.forEach((cell, state) -> assertEquals(state, pattern.state(cell.x(), cell.y())));
        assertEquals(pattern, pattern(cells, random));
        assertNotEquals(
                pattern, pattern.overlay(new PatternBuilder().set(500, 500, 1).build()));
    }

    @RepeatedTest(40)
    void combinesCellByCell(RepetitionInfo repetition) {
        Random random = new Random(repetition.getCurrentRepetition());
        Map<Cell, Integer> base = randomCells(random);
        Map<Cell, Integer> other = randomCells(random);
        Pattern pattern = pattern(base, random);

        Map<Cell, Integer> overlaid = new HashMap<>(base);
        overlaid.putAll(other);
        assertEquals(overlaid, cells(pattern.overlay(pattern(other, random))));

        Map<Cell, Integer> erased = new HashMap<>(base);
        erased.keySet().removeAll(other.keySet());
        assertEquals(erased, cells(pattern.without(pattern(other, random))));

        Bounds area =
                Bounds.of(-random.nextInt(90), -random.nextInt(60), 1 + random.nextInt(150), 1 + random.nextInt(99));
        Map<Cell, Integer> cropped = new HashMap<>(base);
        cropped.keySet().removeIf(cell -> !area.contains(Bounds.spanning(cell, cell)));
        assertEquals(cropped, cells(pattern.crop(area)));

        base.replaceAll((_, state) -> 256 - state);
        assertEquals(base, cells(pattern.mapStates(state -> 256 - state)));
    }

    @Test
    void aVastRectangleCostsLittle() {
        long side = 1L << 60;
        Pattern full = Pattern.filled(Bounds.of(-7, 3, side, side - 1), 5);
        Pattern holed = full.without(Pattern.filled(Bounds.of(1000, 1001, 3, 2), 1));

        BigInteger area = BigInteger.valueOf(side).multiply(BigInteger.valueOf(side - 1));
        assertEquals(area.subtract(BigInteger.valueOf(6)), holed.population());
        assertEquals(full.bounds(), holed.bounds());
        assertEquals(0, holed.state(1002, 1002));
        assertEquals(5, holed.state(1003, 1002));
    }

    @Test
    void aLongRunJoinsItsNeighbours() {
        Pattern pattern =
                new PatternBuilder().run(3, 1, 5000, 2).run(5003, 1, 70, 2).build();
        assertEquals(Pattern.filled(Bounds.of(3, 1, 5070, 1), 2), pattern);
    }

    @Test
    void turningAgreesWithTurningEachCell() {
        Random random = new Random(5);
        for (Orientation first : Orientation.values()) {
            PatternBuilder cells = new PatternBuilder();
            PatternBuilder turned = new PatternBuilder();
            Stream.generate(() -> new Cell(random.nextInt(-90, 200), random.nextInt(-40, 150)))
                    .distinct()
                    .limit(900)
                    .forEach(cell -> {
                        int state = random.nextInt(1, 7);
                        cells.set(cell.x(), cell.y(), state);
                        turned.set(first.apply(cell).x(), first.apply(cell).y(), state);
                    });
            assertEquals(turned.build(), cells.build().oriented(first), first.name());
            for (Orientation second : Orientation.values()) {
                assertEquals(
                        second.apply(first.apply(new Cell(1, 2))),
                        first.then(second).apply(new Cell(1, 2)));
            }
        }
        assertEquals(new Cell(0, 1), Orientation.CLOCKWISE.apply(new Cell(1, 0)));
        assertEquals(new Cell(1, -2), Orientation.FLIP_TOP_BOTTOM.apply(new Cell(1, 2)));
        assertEquals(new Cell(2, 1), Orientation.FLIP_FALLING_DIAGONAL.apply(new Cell(1, 2)));
    }

    @Test
    void aWalkRefusesCellsThatALongCannotPlace() {
        Pattern last = Pattern.filled(Bounds.of(0, 0, 1, 1), 1).translate(Long.MAX_VALUE, Long.MIN_VALUE);
        List<Cell> visited = new ArrayList<>();
        last.forEachRun((x, y, _, _) -> visited.add(new Cell(x, y)));
        assertEquals(List.of(new Cell(Long.MAX_VALUE, Long.MIN_VALUE)), visited);
        assertThrows(ArithmeticException.class, () -> last.translate(1, 0).forEachRun((_, _, _, _) -> {}));
        assertThrows(ArithmeticException.class, () -> last.translate(0, -1).forEachLeaf((_, _, _) -> {}));
    }
}
