package org.lifebench.scripting.internal.functions;

import java.math.BigInteger;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.GuardedUniverse;

/** Runs cells that are on no layer. It keeps its engine, since a script may do that millions of times. */
final class Evolver implements AutoCloseable {
    private @Nullable GuardedUniverse universe;

    Board evolve(Board board, BigInteger generations, Session run) throws LifeException {
        GuardedUniverse kept = universe instanceof GuardedUniverse same
                ? same
                : GuardedUniverse.onDemand(Optional.empty(), board, Budget.standard(), run.context());
        universe = kept;
        kept.load(board);
        kept.advance(generations, run.stopping());
        run.stopping().check();
        return kept.board();
    }

    @Override
    public void close() {
        if (universe instanceof GuardedUniverse kept) {
            kept.close();
        }
    }
}
