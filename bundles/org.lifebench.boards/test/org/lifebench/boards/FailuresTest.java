package org.lifebench.boards;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Engine;
import org.lifebench.core.spi.PluginException;
import org.lifebench.core.spi.Progress;
import org.lifebench.core.spi.Universe;
import org.lifebench.simulation.BoardEvent;
import org.lifebench.simulation.Simulation;
import org.lifebench.testkit.Installation;

/** Whatever fails, the last good board stays and can be saved, the user is told, and the trace is logged. */
public class FailuresTest {
    /** Moves its cells to the right, and at generation 5 leaves them in a mess and fails. */
    public static final class Failing implements Engine {
        @Override
        public Optional<String> refusal(Board board) {
            return Optional.empty();
        }

        @Override
        public Universe start(Board first, Budget budget, Context context) {
            return new Universe() {
                private Board board = first;

                @Override
                public void advance(BigInteger generations, Progress progress) {
                    for (int i = 0; i < generations.intValue(); i++) {
                        board = board.withPattern(board.pattern().translate(1, 0))
                                .withGeneration(board.generation().add(BigInteger.ONE));
                        if (board.generation().intValue() == 5) {
                            board = board.withPattern(Pattern.EMPTY);
                            // No heap has room for this array.
                            throw new IllegalStateException(
                                    "a slip " + new long[first.rule().states() == 2 ? 0 : Integer.MAX_VALUE].length);
                        }
                    }
                }

                @Override
                public BigInteger generation() {
                    return board.generation();
                }

                @Override
                public Board board() {
                    return board;
                }
            };
        }
    }

    @TempDir
    Path folder;

    private Workspace workspace;
    private Path file;

    @BeforeEach
    void start() throws IOException {
        workspace = new Workspace(
                folder,
                new Installation(
                        "<extension point='org.lifebench.registry.engines'><engine id='failing' name='F' priority='999' class='"
                                + Failing.class.getName() + "'/></extension>"));
        file = workspace.write("a.rle", Workspace.BLINKER);
    }

    @AfterEach
    void exit() throws IOException {
        workspace.close();
    }

    @Test
    void aPlugInsExceptionInMidRun() throws Exception {
        assertEquals("4o!", savedAfterFailure("B3/S23", "\"failing\" of plug-in org.example failed"));
        assertEquals(1, workspace.installation.faults.size());
    }

    @Test
    void aFullHeapInMidRun() throws Exception {
        assertEquals("4A!", savedAfterFailure("/2/3", "stopped: out of memory"));
        Workspace.await("the trace", () -> !workspace.log.isEmpty());
        assertInstanceOf(OutOfMemoryError.class, workspace.log.getFirst());
    }

    private String savedAfterFailure(String rule, String notice) throws Exception {
        OpenBoard board = workspace
                .open(workspace.write("a.rle", Workspace.BLINKER.replace("B3/S23", rule)))
                .board();
        Workspace.draw(board, 3, 0);
        board.simulation().start();
        workspace.awaitNotice(notice);

        workspace.save(board, file);
        Board saved = workspace.installation.files.read(file).document().board();
        assertEquals(BigInteger.valueOf(4), saved.generation());
        return workspace.installation.cells(saved);
    }

    @Test
    void aWaitingCallerHearsOfTheFailure() throws Exception {
        Simulation simulation = workspace.open(file).board().simulation();
        assertThrows(PluginException.class, () -> simulation.run(BigInteger.TEN));
        assertEquals(BigInteger.TWO, simulation.run(BigInteger.TWO).generation());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anEditOrAListenerThatThrowsStopsNoSave(boolean inListener) throws Exception {
        OpenBoard board = workspace.open(file).board();
        Workspace.draw(board, 3, 0);
        if (inListener) {
            board.simulation().addListener(event -> {
                if (event instanceof BoardEvent.NewFrame) {
                    throw new StackOverflowError("a slip");
                }
            });
        }
        board.simulation()
                .edit(
                        "Slip",
                        it -> inListener
                                ? it
                                : it.withPattern(List.<Pattern>of().getFirst()));

        assertTimeoutPreemptively(Duration.ofSeconds(30), () -> workspace.save(board, file));
        assertTrue(Files.readString(file).endsWith("\n4o!\n"));
        assertFalse(workspace.log.isEmpty());
    }

    @Test
    void aClosedBoardKeepsNobodyWaiting() throws Exception {
        Simulation simulation = workspace.open(file).board().simulation();
        simulation.close();
        assertEquals(
                simulation.frame().board(),
                simulation.nextFrame().get(30, TimeUnit.SECONDS).board());
        assertThrows(LifeException.class, () -> simulation.run(BigInteger.ONE));
    }
}
