package org.lifebench.ui.board.internal.commands;

import org.lifebench.simulation.Frame;
import org.lifebench.simulation.Simulation;
import org.lifebench.simulation.Speed;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.Hand;
import org.lifebench.ui.board.internal.dialogs.BenchmarkDialog;
import org.lifebench.ui.board.internal.dialogs.GoToGeneration;
import org.lifebench.ui.board.internal.dialogs.StopDialog;

/** The commands that move a board through time. */
final class RunCommands {
    private RunCommands() {}

    static void addTo(CommandSet commands) {
        commands.simulation("run", Simulation::toggleRunning)
                .checkedWhen(it -> it.frame().isRunning());
        commands.simulation("start", Simulation::start);
        commands.simulation("pause", Simulation::pause);
        commands.simulation("stop", Simulation::stop);
        commands.add("stopAndDraw", it -> {
            it.simulation().stop();
            it.hand().chooseTool(Hand.DRAW);
        });
        commands.simulation("nextGeneration", Simulation::nextGeneration);
        commands.simulation("nextStep", Simulation::nextStep);
        commands.simulation("previousGeneration", Simulation::previousGeneration)
                .enabledWhen(RunCommands::hasPast);
        commands.simulation("previousStep", Simulation::previousStep).enabledWhen(RunCommands::hasPast);
        commands.simulation("reset", Simulation::reset)
                .enabledWhen(it -> it.frame().timeline().resetTo().isPresent()
                        || it.frame().activity() != Frame.Activity.STOPPED);
        commands.simulation("rewind", Simulation::rewind)
                .enabledWhen(it -> hasPast(it) || !it.frame().timeline().edits().isEmpty());
        commands.simulation("runWithoutDrawing", Simulation::runWithoutDrawing);
        commands.simulation("faster", it -> it.changeSpeed(Speed::faster));
        commands.simulation("slower", it -> it.changeSpeed(Speed::slower));
        pace(commands, "flatOut", Speed.Pace.FLAT_OUT);
        pace(commands, "exponential", Speed.Pace.EXPONENTIAL);
        commands.add("goTo", it -> GoToGeneration.ask(CommandSet.shell(), it));
        commands.add(
                "stopConditions",
                it -> new StopDialog(CommandSet.shell(), it.frame()).ask().ifPresent(it.simulation()::stopWhen));
        commands.add("benchmark", it -> new BenchmarkDialog(CommandSet.shell(), it.board()).open());
    }

    /** The frame lags behind a key that has just started a step. */
    private static boolean hasPast(BoardSession session) {
        Frame frame = session.simulation().frame();
        return frame.reached().compareTo(frame.timeline().start()) > 0 || frame.activity() != Frame.Activity.STOPPED;
    }

    private static void pace(CommandSet commands, String name, Speed.Pace pace) {
        commands.simulation(name, it -> it.changeSpeed(speed -> speed.toggle(pace)))
                .checkedWhen(it -> it.frame().speed().pace() == pace);
    }
}
