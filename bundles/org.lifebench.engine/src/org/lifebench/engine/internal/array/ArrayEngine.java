package org.lifebench.engine.internal.array;

import java.util.Optional;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Engine;
import org.lifebench.core.spi.Universe;
import org.lifebench.engine.internal.Reach;

/** Runs any rule on any board, a cell at a time. */
public final class ArrayEngine implements Engine {
    @Override
    public Optional<String> refusal(Board board) {
        return Reach.refusal(board);
    }

    @Override
    public Universe start(Board board, Budget budget, Context context) throws LifeException {
        return new ArrayUniverse(board, budget);
    }
}
