package org.lifebench.engine.internal.auto;

import java.util.List;
import java.util.Optional;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.Engine;
import org.lifebench.core.spi.Simulator;
import org.lifebench.core.spi.Universe;

/** Where HashLife and tiles could both win, it lets them compete. Elsewhere it picks the next engine by priority. */
public final class AutoEngine implements Engine {
    @Override
    public Optional<String> refusal(Board board) {
        return Optional.empty();
    }

    @Override
    public Universe start(Board board, Budget budget, Context context) throws LifeException {
        if (board.rule().radius() == 1 && !board.topology().isBounded()) {
            return new AutoUniverse(board, budget);
        }
        List<Contribution<Engine>> others = context.catalog().engines().stream()
                .filter(engine -> engine.probe(it -> it != this).orElse(false))
                .toList();
        return Simulator.startFirst(others, board, budget, context);
    }
}
