package org.lifebench.simulation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.Orientation;
import org.lifebench.core.Pattern;
import org.lifebench.core.spi.CancelledException;
import org.lifebench.simulation.edit.Edits;
import org.lifebench.testkit.Installation;
import org.lifebench.testkit.Soups;

class TransactionTest {
    private final Installation installation = new Installation();
    private Board glider;
    private Simulation simulation;

    @BeforeEach
    void open() throws LifeException {
        glider = installation.board("bo$2bo$3o!");
        simulation = new Simulation(Document.of(glider), installation.context);
    }

    @AfterEach
    void close() {
        simulation.close();
    }

    private Frame frame() {
        return simulation.nextFrame().join();
    }

    @Test
    void runWaitsForItsGeneration() throws LifeException {
        assertEquals(installation.run(glider, 1000), simulation.run(BigInteger.valueOf(1000)));
        assertFalse(simulation.isDirty());
    }

    @Test
    void editsRunsRuleAndSelectionAreOneStepOfUndo() throws LifeException {
        Board highLife = installation.context.emptyBoard("B36/S23:T30,30");
        Pattern area = Pattern.filled(Bounds.of(0, 0, 4, 4), 1);
        try (Transaction script = simulation.begin("Script")) {
            script.run(4);
            script.show();
            script.edit(board -> board.movedOnto(highLife));
            script.set(-8, -8, 1);
            assertEquals(1, script.state(-8, -8));
            script.run(4);
            script.select(area);
            script.commit();
        }
        Frame done = frame();
        assertEquals(
                highLife.withPattern(glider.pattern().translate(2, 2)).withGeneration(BigInteger.valueOf(8)),
                done.board());
        assertEquals(
                List.of(Optional.of("Script"), area, true),
                List.of(done.undo(), simulation.selection().cells(), simulation.isDirty()));

        simulation.undo();
        assertEquals(
                List.of(glider, Optional.empty(), Pattern.EMPTY),
                List.of(frame().board(), frame().undo(), simulation.selection().cells()));
        simulation.redo();
        assertEquals(
                List.of(done.board(), area),
                List.of(frame().board(), simulation.selection().cells()));
    }

    @Test
    void aSearchLoopCountsWhatThePlainRunGives() throws LifeException {
        Random random = new Random(1);
        try (Transaction search = simulation.begin("Search")) {
            for (int turn = 0; turn < 200; turn++) {
                Pattern other = glider.pattern()
                        .oriented(Orientation.values()[turn % 8])
                        .translate(random.nextInt(-9, 9), random.nextInt(-9, 9));
                search.clear();
                search.put(glider.pattern());
                search.put(other);
                search.run(100);
                Pattern expected = Soups.run(
                                installation,
                                "array",
                                glider.withPattern(glider.pattern().overlay(other)),
                                100)
                        .pattern();
                assertEquals(
                        List.of(expected.population(), expected.bounds()),
                        List.of(search.population(), search.bounds()));
            }
        }
    }

    @Test
    void closingWithoutACommitTakesBackEvenWhatWasShown() throws LifeException {
        try (Transaction script = simulation.begin("Script")) {
            script.clear();
            script.show();
            assertEquals(Pattern.EMPTY, frame().board().pattern());
        }
        assertEquals(
                List.of(glider, Optional.empty(), false),
                List.of(frame().board(), frame().undo(), simulation.isDirty()));
    }

    @Test
    void otherChangesAreRefusedAndStopCancels() throws LifeException {
        try (Transaction script = simulation.begin("Script")) {
            simulation.edit("Clear", Edits::clear);
            assertEquals(glider, frame().board());
            assertTrue(installation.warnings.getFirst().contains("busy with Script"));
            assertThrows(LifeException.class, () -> simulation.begin("Another"));
            assertThrows(LifeException.class, () -> simulation.run(BigInteger.ONE));

            simulation.stop();
            frame();
            assertThrows(CancelledException.class, () -> script.run(1));
        }
        assertEquals(BigInteger.ONE, simulation.run(BigInteger.ONE).generation());
    }

    @Test
    void runningAloneLeavesNothingToSave() throws LifeException {
        try (Transaction script = simulation.begin("Script")) {
            script.run(40);
            script.commit();
        }
        assertFalse(simulation.isDirty());
        simulation.previousGeneration();
        assertEquals(installation.run(glider, 39), Frames.stopped(simulation).board());
    }

    @Test
    void eachKindOfChangeHasItsOwnEvent() {
        List<BoardEvent> events = new CopyOnWriteArrayList<>();
        simulation.addListener(events::add);
        simulation.selection().set(glider.pattern());
        simulation.markUnsaved();
        simulation.tell("hello");
        assertEquals(
                List.of(
                        new BoardEvent.Selected(glider.pattern()),
                        new BoardEvent.SavedCopyChanged(),
                        new BoardEvent.Notice("hello")),
                events);
    }
}
