package org.lifebench.simulation;

import java.math.BigInteger;
import java.util.Optional;
import org.lifebench.core.Board;

/**
 * All that a view needs of a simulation at one moment.
 *
 * @param latest the last board worked out, which is ahead of the one on show during a long step
 * @param origin the earliest board that leads to the latest with no edit between
 * @param engine the name of the one that last ran the board, or empty
 * @param chosenEngine the id of the one that the user picked, if any
 * @param undo what Undo would take back
 * @param alarms how many times a breakpoint has been hit
 */
public record Frame(
        Revision revision,
        Board latest,
        Board origin,
        Timeline timeline,
        Activity activity,
        Speed speed,
        StopConditions stops,
        int alarms,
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
        SEEKING,
        /** A {@link Transaction} has the board, and nothing else may change it. */
        IN_TRANSACTION
    }

    public Board board() {
        return revision.board();
    }

    public BigInteger reached() {
        return latest.generation();
    }

    public boolean isRunning() {
        return activity == Activity.RUNNING || activity == Activity.RUNNING_UNSEEN;
    }
}
