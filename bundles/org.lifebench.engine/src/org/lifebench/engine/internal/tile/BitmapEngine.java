package org.lifebench.engine.internal.tile;

import java.util.Optional;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Engine;
import org.lifebench.core.spi.Universe;
import org.lifebench.engine.internal.kernel.Kernels;

/** Tiles stepped 64 cells to an operation, on one thread. */
public final class BitmapEngine implements Engine {
    @Override
    public Optional<String> refusal(Board board) {
        return TileUniverse.refusal(board);
    }

    @Override
    public Universe start(Board board, Budget budget, Context context) throws LifeException {
        return new TileUniverse(board, Kernels.scalar(board.rule()), budget.withThreads(1));
    }
}
