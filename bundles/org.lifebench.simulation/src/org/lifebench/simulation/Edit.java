package org.lifebench.simulation;

import org.lifebench.core.Board;
import org.lifebench.core.LifeException;

/** A change to a board. It is worked out on the board's thread, from the board as it is by then. */
@FunctionalInterface
public interface Edit {
    /** A refusal becomes a notice, and changes nothing. */
    Board apply(Board board) throws LifeException;
}
