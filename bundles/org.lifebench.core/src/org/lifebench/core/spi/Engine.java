package org.lifebench.core.spi;

import java.util.Optional;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.Rule;

/** A way to run rules. Contributed to {@code org.lifebench.registry.engines}; called from any thread. */
public interface Engine {
    /** Why this engine cannot run the board, as a phrase for the user, or nothing if it can. */
    Optional<String> refusal(Board board);

    /** Whether it tells a rule where each cell is. If not, it is never given a rule that {@link Rule#dependsOnPosition}. */
    default boolean tellsPositions() {
        return false;
    }

    /** Called only with a board that {@link #refusal} accepts. */
    Universe start(Board board, Budget budget, Context context) throws LifeException;
}
