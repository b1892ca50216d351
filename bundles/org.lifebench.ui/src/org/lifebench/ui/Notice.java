package org.lifebench.ui;

import java.util.Optional;
import java.util.concurrent.Executor;
import org.lifebench.simulation.Frame;
import org.lifebench.simulation.Simulation;

/** The message over a session's board, which goes when a run starts or the board changes. It belongs to the UI thread. */
final class Notice {
    private final Simulation simulation;
    private final Executor uiThread;
    private final Runnable changed;
    private String text = "";
    private long timesSet;

    /** The board as the commands that came with the notice left it, once that is known. */
    private Optional<Frame> about = Optional.empty();

    Notice(Simulation simulation, Executor uiThread, Runnable changed) {
        this.simulation = simulation;
        this.uiThread = uiThread;
        this.changed = changed;
    }

    String text() {
        return text;
    }

    void set(String message) {
        text = message;
        about = Optional.empty();
        long number = ++timesSet;
        if (!message.isEmpty()) {
            uiThread.execute(() -> simulation
                    .nextFrame()
                    .thenRunAsync(
                            () -> about = number == timesSet ? Optional.of(simulation.frame()) : about, uiThread));
        }
        changed.run();
    }

    void follow(Frame before, Frame now) {
        if (now.isRunning() && !before.isRunning()
                || about.filter(then -> hasChanged(then, now)).isPresent()) {
            set("");
        }
    }

    private static boolean hasChanged(Frame then, Frame now) {
        return !now.revision().hasEditsOf(then.revision())
                || then.activity() == Frame.Activity.STOPPED && !then.reached().equals(now.reached());
    }
}
