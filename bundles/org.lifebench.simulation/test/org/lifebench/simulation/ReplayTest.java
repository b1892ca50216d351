package org.lifebench.simulation;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.Engine;
import org.lifebench.core.spi.GuardedUniverse;
import org.lifebench.core.spi.Progress;
import org.lifebench.simulation.edit.Edits;
import org.lifebench.simulation.edit.RandomFill;
import org.lifebench.testkit.Installation;

/** Any sequence of edits, runs, rule changes, steps back and undos gives the board that a plain replay gives. */
class ReplayTest {
    private static final List<String> RULES = List.of(
            "B3/S23", "B36/S23:T24,20", "345/2/4:P20,20", "B03/S23:T16,16", "B2/S34H:K20*,18", "LifeHistory:T20,20");
    private static final List<String> ENGINES = List.of("auto", "array", "bitmap", "hashlife");

    private final Installation installation = new Installation();

    /** The edited boards by generation, and the present one. Nothing else is remembered. */
    private record Plain(TreeMap<Integer, Board> edits, int generation) {
        Plain at(int other) {
            return new Plain(edits, Math.max(other, 0));
        }

        Plain edited(Board board) {
            int when = board.generation().intValue();
            TreeMap<Integer, Board> kept = new TreeMap<>(edits.headMap(when));
            kept.put(when, board);
            return new Plain(kept, when);
        }
    }

    private Board board(Plain plain) throws LifeException {
        Board edited = plain.edits().floorEntry(plain.generation()).getValue();
        Contribution<Engine> array = installation.catalog.engines().stream()
                .filter(it -> it.id().equals("array"))
                .findFirst()
                .orElseThrow();
        try (GuardedUniverse universe = GuardedUniverse.start(array, edited, Budget.standard(), installation.context)) {
            universe.advance(BigInteger.valueOf(plain.generation()).subtract(edited.generation()), Progress.NONE);
            return universe.board();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void everySequenceMatches(int seed) throws LifeException {
        Random random = new Random(seed);
        Board start = installation.board("b2o$2o$bo!");
        List<Plain> history = new ArrayList<>(List.of(new Plain(new TreeMap<>(Map.of(0, start)), 0)));
        int at = 0;
        try (Simulation simulation = new Simulation(Document.of(start), installation.context)) {
            for (int turn = 0; turn < 120; turn++) {
                int choice = random.nextInt(14);
                if (choice < 2) {
                    simulation.undo();
                    at = Math.max(at - 1, 0);
                } else if (choice == 2) {
                    simulation.redo();
                    at = Math.min(at + 1, history.size() - 1);
                } else {
                    Plain next = act(choice, random, simulation, history.get(at));
                    if (!next.equals(history.get(at))) {
                        history.subList(++at, history.size()).clear();
                        history.add(next);
                    }
                }
                assertEquals(
                        board(history.get(at)),
                        Frames.stopped(simulation).board(),
                        "turn " + turn + ", choice " + choice);
            }
        }
    }

    private Plain act(int choice, Random random, Simulation simulation, Plain plain) throws LifeException {
        switch (choice) {
            case 3, 4 -> {
                simulation.previousGeneration();
                return plain.at(plain.generation() - 1);
            }
            case 5 -> {
                simulation.nextGeneration();
                return plain.at(plain.generation() + 1);
            }
            case 6, 7, 8 -> {
                int goal = Math.max(0, plain.generation() + random.nextInt(-90, 90));
                simulation.goTo(BigInteger.valueOf(goal));
                return plain.at(goal);
            }
            case 9 -> {
                int limit = plain.generation() + random.nextInt(1, 40);
                simulation.chooseEngine(Optional.of(ENGINES.get(random.nextInt(ENGINES.size()))));
                simulation.stopWhen(
                        new StopConditions(Optional.of(BigInteger.valueOf(limit)), false, false, Optional.empty()));
                simulation.changeSpeed(_ -> new Speed(Speed.Pace.STEADY, 4, 2));
                simulation.start();
                return plain.at(limit);
            }
            case 10 -> {
                if (random.nextInt(3) > 0) {
                    return plain;
                }
                simulation.rewind();
                return new Plain(new TreeMap<>(plain.edits().headMap(1)), 0);
            }
            default -> {
                Edit edit = edit(choice, random);
                simulation.edit("Edit", edit);
                Board after = edit.apply(board(plain)).fitted(_ -> {});
                return after.equals(board(plain)) ? plain : plain.edited(after);
            }
        }
    }

    private Edit edit(int choice, Random random) throws LifeException {
        if (choice == 11) {
            Board other = installation.context.emptyBoard(RULES.get(random.nextInt(RULES.size())));
            return random.nextInt(8) == 0 ? Edits::clear : board -> board.movedOnto(other);
        }
        RandomFill fill = new RandomFill(40, RandomFill.Symmetry.NONE, random.nextInt(1000));
        Pattern area = Pattern.filled(Bounds.of(random.nextInt(-8, 2), random.nextInt(-8, 2), 7, 7), 1);
        return board -> fill.apply(board, area, 1);
    }
}
