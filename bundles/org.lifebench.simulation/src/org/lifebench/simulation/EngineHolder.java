package org.lifebench.simulation;

import java.math.BigInteger;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.GuardedUniverse;
import org.lifebench.core.spi.Progress;

/** Keeps a board in an engine from step to step, and through edits, until the memory is wanted elsewhere. */
final class EngineHolder implements AutoCloseable {
    private final Context context;
    private final Budget budget;
    private Optional<String> choice = Optional.empty();
    private @Nullable GuardedUniverse universe;

    /** The board that the universe last gave or was given. */
    private @Nullable Board held;

    private String engineName = "";

    EngineHolder(Context context, Budget budget) {
        this.context = context;
        this.budget = budget;
    }

    Optional<String> choice() {
        return choice;
    }

    String engineName() {
        return engineName;
    }

    /** Keeps the present choice if the new one refuses the board. */
    void choose(Optional<String> engineId, Board board) throws LifeException {
        Optional<String> before = choice;
        close();
        choice = engineId;
        try {
            advance(board, BigInteger.ZERO, Progress.NONE);
        } catch (LifeException refusal) {
            close();
            choice = before;
            throw refusal;
        }
    }

    /** Afterwards, take the result from {@link #board}. */
    void advance(Board from, BigInteger generations, Progress progress) throws LifeException {
        GuardedUniverse current = universe instanceof GuardedUniverse kept ? kept : newUniverse(from);
        universe = current;
        if (held != from) {
            current.load(from);
            held = from;
        }
        current.advance(generations, progress);
        engineName = current.engine().name();
    }

    /** On the chosen engine. */
    GuardedUniverse newUniverse(Board board) {
        return GuardedUniverse.onDemand(choice, board, budget, context);
    }

    /** Where the universe has got to, or the given board if it has not moved on from that. */
    Board board(Board from) {
        GuardedUniverse current = universe;
        if (current == null || held != from || current.generation().equals(from.generation())) {
            return from;
        }
        Board reached = current.board();
        held = reached;
        return reached;
    }

    /** See {@link GuardedUniverse#idle}. */
    void idle(Runnable release) {
        if (universe instanceof GuardedUniverse current) {
            current.idle(release);
        }
    }

    /** The next step starts the engine again. */
    @Override
    public void close() {
        GuardedUniverse current = universe;
        universe = null;
        held = null;
        if (current != null) {
            current.close();
        }
    }
}
