package org.lifebench.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lifebench.core.Board;
import org.lifebench.core.Document;
import org.lifebench.core.PatternBuilder;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.GuardedUniverse;
import org.lifebench.simulation.Simulation;
import org.lifebench.simulation.Speed;
import org.lifebench.simulation.StopConditions;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.ui.files.UntitledInput;

/** Times a run in a real editor against the same run on the engine alone. It is no test: only releng/benchmark runs it. */
@ExtendWith(CleanWorkbench.class)
class RunningBenchmark {
    private static final int GENERATIONS = 1 << 16;
    private static final int ROUNDS = 3;
    private static final int SOUP_SIDE = 4096;
    private static final List<Speed> SPEEDS =
            List.of(Speed.NORMAL.toggle(Speed.Pace.FLAT_OUT), new Speed(Speed.Pace.STEADY, 14, 2));

    @Test
    void soup() throws Exception {
        Random random = new Random(1);
        PatternBuilder soup = new PatternBuilder();
        for (int i = 0; i < SOUP_SIDE * SOUP_SIDE; i++) {
            soup.set(i % SOUP_SIDE, i / SOUP_SIDE, random.nextInt(2));
        }
        Ui.call(() -> UntitledInput.open(
                Ui.page(),
                "Soup",
                context -> Document.of(context.emptyBoard("Life").withPattern(soup.build()))));
        compare("soup", Ui.focusedBoard().simulation());
    }

    /** Runs the file that LIFEBENCH_FILE names. */
    @Test
    void file() throws Exception {
        String file = System.getenv("LIFEBENCH_FILE");
        Assumptions.assumeTrue(file != null);
        compare("file", Ui.open(Path.of(file)).simulation());
    }

    private static void compare(String name, Simulation simulation) throws Exception {
        Board start = simulation.frame().board();
        Context context = Contexts.quiet();
        simulation.stopWhen(new StopConditions(
                Optional.of(start.generation().add(BigInteger.valueOf(GENERATIONS))), true, false, Optional.empty()));
        for (Speed speed : SPEEDS) {
            long alone = Long.MAX_VALUE;
            long inEditor = Long.MAX_VALUE;
            for (int round = 0; round < ROUNDS; round++) {
                long began = System.nanoTime();
                Board end = GuardedUniverse.evolve(start, GENERATIONS, context);
                alone = Math.min(alone, System.nanoTime() - began);
                inEditor = Math.min(inEditor, timeToBreakpoint(simulation, speed));
                assertEquals(
                        end.pattern().population(),
                        simulation.frame().board().pattern().population());
                simulation.rewind();
                simulation.freeMemory();
            }
            System.out.printf(
                    "%s, %s: %.2f s in the editor, %.2f s on the engine alone%n",
                    name, speed.label(), inEditor / 1e9, alone / 1e9);
        }
    }

    private static long timeToBreakpoint(Simulation simulation, Speed speed) throws InterruptedException {
        simulation.changeSpeed(_ -> speed);
        long began = System.nanoTime();
        simulation.start();
        simulation.nextFrame().join();
        while (simulation.frame().isRunning()) {
            TimeUnit.MILLISECONDS.sleep(10);
        }
        return System.nanoTime() - began;
    }
}
