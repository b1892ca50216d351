package org.lifebench.core.spi;

import java.util.Optional;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;

/** A way to run rules. Contributed to {@code org.lifebench.registry.engines}; called from any thread. */
public interface Engine {
    /** Why this engine cannot run the board, as a phrase for the user, or nothing if it can. */
    Optional<String> refusal(Board board);

    /** Called only with a board that {@link #refusal} accepts. */
    Universe start(Board board, Budget budget, Context context) throws LifeException;
}
