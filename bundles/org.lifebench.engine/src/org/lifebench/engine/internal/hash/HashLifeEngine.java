package org.lifebench.engine.internal.hash;

import java.util.Optional;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Engine;
import org.lifebench.core.spi.Universe;
import org.lifebench.engine.internal.EmptySpace;
import org.lifebench.engine.internal.Reach;

/** A memoised quadtree, for any rule of radius 1. */
public final class HashLifeEngine implements Engine {
    @Override
    public Optional<String> refusal(Board board) {
        if (board.rule().radius() > 1) {
            return Optional.of("its rule's radius is more than 1");
        }
        return EmptySpace.refusal(board)
                .or(() -> board.topology().isBounded() ? Reach.refusal(board) : Optional.empty());
    }

    @Override
    public Universe start(Board board, Budget budget, Context context) throws LifeException {
        if (board.topology().isBounded()) {
            return new BoundedHashUniverse(board, budget);
        }
        HashUniverse universe = new HashUniverse(
                board.rule(), board.pattern().left(), board.pattern().top(), budget);
        universe.take(board);
        return universe;
    }
}
