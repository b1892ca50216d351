package org.lifebench.ui.board.internal.tools;

import java.util.Optional;
import java.util.function.Consumer;
import org.lifebench.core.Board;
import org.lifebench.core.Cell;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.simulation.edit.Regions;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.Gesture;
import org.lifebench.ui.Pointer;

/** Selects the object that is clicked. */
public final class ObjectTool extends SelectingTool {
    @Override
    Optional<Gesture> mark(BoardSession session, Pointer pointer, Consumer<Pattern> select) throws LifeException {
        Cell cell = pointer.cell();
        Board board = session.board();
        session.inBackground("Finding the object", _ -> Regions.object(board, cell), select);
        return Optional.empty();
    }
}
