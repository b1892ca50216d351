package org.lifebench.simulation;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.spi.Budget;
import org.lifebench.simulation.edit.RandomFill;
import org.lifebench.testkit.Installation;

/** Times steps back in a 1024 by 1024 soup that has run 10,000 generations. It is no test: only releng/benchmark runs it. */
class StepBackBenchmark {
    private static final int STEPS = 100;

    /** The array engine would take many minutes to get there. */
    @ParameterizedTest
    @ValueSource(strings = {"auto", "vector", "bitmap", "hashlife"})
    void stepBack(String engine) throws LifeException {
        Installation installation = new Installation();
        Board soup = new RandomFill(50, RandomFill.Symmetry.NONE, 1)
                .apply(installation.context.emptyBoard("Life"), Pattern.filled(Bounds.of(0, 0, 1024, 1024), 1), 1);
        try (Simulation simulation =
                new Simulation(Snapshot.of(Document.of(soup)), installation.context, Budget.standard(), 512 << 20)) {
            simulation.chooseEngine(Optional.of(engine));
            long run = millis(simulation, () -> simulation.goTo(BigInteger.valueOf(10_000)));
            long[] steps = IntStream.range(0, STEPS)
                    .mapToLong(_ -> millis(simulation, simulation::previousGeneration))
                    .toArray();
            long first = steps[0];
            Arrays.sort(steps);
            System.out.printf(
                    "step back on %s: first %d ms, median %d ms, longest %d ms; the run took %d ms, and the timeline holds %d MB%n",
                    engine,
                    first,
                    steps[STEPS / 2],
                    steps[STEPS - 1],
                    run,
                    simulation.frame().timeline().bytes() >> 20);
        }
    }

    private static long millis(Simulation simulation, Runnable journey) {
        long began = System.nanoTime();
        journey.run();
        simulation.nextFrame().join();
        while (simulation.frame().activity() != Frame.Activity.STOPPED) {
            LockSupport.parkNanos(200_000);
        }
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
    }
}
