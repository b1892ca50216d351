package org.lifebench.ui.board.internal.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.lifebench.core.Cell;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.simulation.edit.Strokes;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.Gesture;
import org.lifebench.ui.Pointer;

/** Selects what a freehand loop encloses. */
public final class LassoTool extends SelectingTool {
    @Override
    Optional<Gesture> mark(BoardSession session, Pointer pointer, Consumer<Pattern> select) throws LifeException {
        List<Cell> path = new ArrayList<>(List.of(pointer.cell()));
        return Optional.of(new Marking() {
            private Pattern trace = Pattern.EMPTY;

            @Override
            public void moveTo(Pointer moved) throws LifeException {
                Cell cell = moved.cell();
                if (!cell.equals(path.getLast())) {
                    trace = trace.overlay(Strokes.line(path.getLast(), cell));
                    path.add(cell);
                    select.accept(trace);
                }
            }

            @Override
            public void end() {
                select.accept(path.size() == 1 ? Pattern.EMPTY : Strokes.lasso(path));
            }
        });
    }
}
