package org.lifebench.engine.internal.tile;

import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalDouble;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Engine;
import org.lifebench.core.spi.Universe;
import org.lifebench.engine.internal.kernel.Kernels;

/** Tiles stepped with vector instructions, on every core. */
public final class VectorEngine implements Engine {
    @Override
    public Optional<String> refusal(Board board) {
        return Kernels.hasVectors() ? TileUniverse.refusal(board) : Optional.of("this Java lacks the Vector API");
    }

    @Override
    public OptionalDouble cost(Board board, BigInteger generations) {
        return OptionalDouble.of(TileCost.of(board, generations));
    }

    @Override
    public Universe start(Board board, Budget budget, Context context) throws LifeException {
        return new TileUniverse(board, Kernels.fastest(board.rule()), budget);
    }
}
