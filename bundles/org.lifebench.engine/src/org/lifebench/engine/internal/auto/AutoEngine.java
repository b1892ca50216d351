package org.lifebench.engine.internal.auto;

import java.util.List;
import java.util.Optional;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.Rule;
import org.lifebench.core.TableRule;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.Engine;
import org.lifebench.core.spi.GuardedUniverse;
import org.lifebench.core.spi.Universe;
import org.lifebench.engine.internal.MeteredUniverse;

/** Where HashLife and tiles could both win, it lets them compete. Elsewhere it picks the next engine by priority. */
public final class AutoEngine implements Engine {
    private static final String BUILT_IN = MeteredUniverse.class.getPackageName();

    @Override
    public Optional<String> refusal(Board board) {
        return Optional.empty();
    }

    @Override
    public boolean tellsPositions() {
        return true;
    }

    @Override
    public Universe start(Board board, Budget budget, Context context) throws LifeException {
        List<Contribution<Engine>> others = context.catalog().engines().stream()
                .filter(engine -> engine.probe(it -> it != this).orElse(false))
                .toList();
        Rule rule = board.rule();
        boolean contested = rule.radius() == 1
                && !board.topology().isBounded()
                && !rule.fillsEmptySpace()
                && !rule.dependsOnPosition();
        if (contested && (rule instanceof TableRule || !hasSpecialist(others, board))) {
            return new AutoUniverse(board, budget);
        }
        return GuardedUniverse.startFirst(others, board, budget, context);
    }

    /** Whether a plug-in's engine is first in line. The built-in ones could only ask such a rule about each cell. */
    private static boolean hasSpecialist(List<Contribution<Engine>> engines, Board board) {
        return engines.stream()
                .filter(engine ->
                        engine.probe(it -> it.refusal(board).isEmpty()).orElse(false))
                .findFirst()
                .flatMap(engine -> engine.probe(it -> !it.getClass().getName().startsWith(BUILT_IN)))
                .orElse(false);
    }
}
