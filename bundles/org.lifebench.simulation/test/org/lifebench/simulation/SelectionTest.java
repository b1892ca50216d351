package org.lifebench.simulation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.testkit.Installation;

/** A selection that is advanced or rewound. */
class SelectionTest {
    private static final Bounds ROUND_GLIDER = Bounds.of(0, 0, 3, 3);

    private final Installation installation = new Installation();
    private Board start;
    private Simulation simulation;

    private void open(String rule, String cells) throws LifeException {
        start = installation.board("#CXRLE Pos=0,0\nx = 0, y = 0, rule = " + rule + "\n" + cells);
        simulation = new Simulation(Document.of(start), installation.context);
        simulation.selection().set(ROUND_GLIDER);
    }

    @AfterEach
    void close() {
        simulation.close();
    }

    private Pattern advanced(long generations) {
        simulation.selection().advance(BigInteger.valueOf(generations), installation.context);
        return Frames.stopped(simulation).board().pattern();
    }

    @Test
    void itFollowsAGliderOverABlockAndUndoBringsItBack() throws LifeException {
        open("B3/S23", "bo$2bo$3o4$6b2o$6b2o!");
        Pattern glider = start.pattern().crop(ROUND_GLIDER);
        IntStream.range(0, 47).forEach(_ -> simulation.selection().advance(BigInteger.ONE, installation.context));
        assertEquals(start.pattern().without(glider).overlay(glider.translate(12, 12)), advanced(1));
        assertEquals(
                Optional.of(Bounds.of(12, 12, 3, 3)), simulation.selection().bounds());
        assertEquals(BigInteger.ZERO, simulation.frame().reached());
        assertEquals(start.pattern(), advanced(-48));
        assertEquals(Optional.of(ROUND_GLIDER), simulation.selection().bounds());
        simulation.undo();
        Frames.stopped(simulation);
        assertEquals(
                Optional.of(Bounds.of(12, 12, 3, 3)), simulation.selection().bounds());
    }

    @Test
    void marksStayBehindAndAreNotCounted() throws LifeException {
        open("LifeHistory", "BA$D.A$3A!");
        assertEquals(5, simulation.selection().population(start).intValue());
        Pattern glider = start.unmarked().pattern();
        assertEquals(start.pattern().without(glider).overlay(glider.translate(-25, -25)), advanced(-100));
    }

    @Test
    void itIsRewoundRoundATorus() throws LifeException {
        open("B3/S23:T20,20", "bo$2bo$3o!");
        assertEquals(start.pattern().translate(5, 5), advanced(-60));
        assertEquals(start.pattern().translate(5, 5), advanced(-800));
    }

    @Test
    void aRefusalChangesNothing() throws LifeException {
        open("B3/S23", "b2o$2o$bo!");
        assertEquals(start.pattern(), advanced(-1));
        assertEquals(Optional.empty(), simulation.frame().undo());
        assertTrue(installation.warnings.getLast().contains("can be rewound"));
    }
}
