package org.lifebench.simulation;

import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.Engine;
import org.lifebench.core.spi.Simulator;

/** Holds a board in an engine for as long as only running changes it. */
final class Motor implements AutoCloseable {
    private final Context context;
    private final Budget budget;
    private Optional<String> choice = Optional.empty();
    private @Nullable Simulator simulator;

    /** The board that the simulator last gave or was given. */
    private @Nullable Board held;

    private String engineName = "";

    Motor(Context context, Budget budget) {
        this.context = context;
        this.budget = budget;
    }

    Optional<String> choice() {
        return choice;
    }

    String engineName() {
        return engineName;
    }

    /** Keeps the present engine if the new one refuses the board. */
    void choose(Optional<String> engineId, Board board) throws LifeException {
        hold(start(engineId, board), board);
        choice = engineId;
    }

    /** The simulator for this board. Afterwards, take the result from {@link #board}. */
    Simulator simulatorFor(Board board) throws LifeException {
        Simulator current = simulator;
        return current != null && held == board ? current : hold(start(choice, board), board);
    }

    /** Where the simulator has got to, or the given board if it has not moved on from that. */
    Board board(Board from) {
        Simulator current = simulator;
        if (current == null || held != from || current.generation().equals(from.generation())) {
            return from;
        }
        Board reached = current.board();
        held = reached;
        return reached;
    }

    private Simulator start(Optional<String> engineId, Board board) throws LifeException {
        for (Contribution<Engine> engine : context.catalog().engines()) {
            if (engineId.equals(Optional.of(engine.id()))) {
                return Simulator.start(engine, board, budget, context);
            }
        }
        return Simulator.start(board, budget, context);
    }

    private Simulator hold(Simulator started, Board board) {
        close();
        simulator = started;
        held = board;
        engineName = started.engine().name();
        return started;
    }

    @Override
    public void close() {
        Simulator current = simulator;
        simulator = null;
        held = null;
        if (current != null) {
            current.close();
        }
    }
}
