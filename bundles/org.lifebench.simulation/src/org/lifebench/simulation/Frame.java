package org.lifebench.simulation;

import java.math.BigInteger;
import java.util.Optional;
import org.lifebench.core.Board;

/**
 * All that a view needs of a simulation at one moment.
 *
 * @param reached the engine's generation, which is ahead of the board's during a long step
 * @param engine the name of the one that last ran the board, or empty
 * @param chosenEngine the id of the one that the user picked, if any
 * @param undo what Undo would take back
 */
public record Frame(
        Revision revision,
        BigInteger reached,
        Activity activity,
        Speed speed,
        String engine,
        Optional<String> chosenEngine,
        Optional<String> undo,
        Optional<String> redo) {
    public enum Activity {
        STOPPED,
        RUNNING,
        /** Running on, with only the generation shown. */
        RUNNING_UNSEEN,
        /** On the way to a set generation. */
        SEEKING
    }

    public Board board() {
        return revision.board();
    }

    public boolean isRunning() {
        return activity == Activity.RUNNING || activity == Activity.RUNNING_UNSEEN;
    }
}
