package org.lifebench.simulation;

import java.math.BigInteger;
import java.util.Optional;
import org.lifebench.core.Board;
import org.lifebench.core.Document;

/**
 * Enough of a simulation to take it up again after a restart.
 *
 * @param origin the same board at an earlier generation, or this one, with no edit between
 * @param savedAt the generation that was last loaded or saved; nothing if there are unsaved changes
 */
public record Snapshot(Document document, Board origin, Optional<BigInteger> savedAt) {
    public static Snapshot of(Document document) {
        return new Snapshot(
                document, document.board(), Optional.of(document.board().generation()));
    }
}
