package org.lifebench.tests;

import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.time.Duration;
import java.util.function.Predicate;
import org.lifebench.simulation.Frame;
import org.lifebench.simulation.Simulation;

/** Waits for a simulation. */
final class Frames {
    private Frames() {}

    static Frame until(Simulation simulation, Predicate<Frame> condition) {
        return assertTimeoutPreemptively(Duration.ofSeconds(60), () -> {
            simulation.nextFrame().get();
            while (!condition.test(simulation.frame())) {
                Thread.sleep(1);
            }
            return simulation.frame();
        });
    }

    static Frame stopped(Simulation simulation) {
        return until(simulation, frame -> frame.activity() == Frame.Activity.STOPPED);
    }
}
