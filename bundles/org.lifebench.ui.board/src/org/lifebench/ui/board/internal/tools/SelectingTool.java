package org.lifebench.ui.board.internal.tools;

import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.lifebench.core.Bounds;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.simulation.Selection;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.Gesture;
import org.lifebench.ui.Pointer;
import org.lifebench.ui.Tool;

/** Shift adds to the selection. Without it, a drag that starts inside the selection moves that with its cells. */
abstract class SelectingTool implements Tool {
    /** A gesture that only selects. */
    interface Marking extends Gesture {
        @Override
        default boolean edits() {
            return false;
        }
    }

    /** @param select hears of the cells that are marked so far */
    abstract Optional<Gesture> mark(BoardSession session, Pointer pointer, Consumer<Pattern> select)
            throws LifeException;

    @Override
    public Optional<Gesture> press(BoardSession session, Pointer pointer) throws LifeException {
        Selection selection = session.selection();
        if (pointer.secondary()) {
            return Optional.empty();
        }
        if (!pointer.adding() && !selection.cells().crop(pointer.area()).isEmpty()) {
            return Optional.of(new Move(selection, pointer.area()));
        }
        Pattern kept = pointer.adding() ? selection.cells() : Pattern.EMPTY;
        selection.set(kept);
        return mark(session, pointer, marked -> selection.set(kept.overlay(marked)));
    }

    @Override
    public int cursorStyle() {
        return SWT.CURSOR_CROSS;
    }

    @Override
    public boolean takesRightClick(BoardSession session, Pointer pointer) {
        return false;
    }

    private static final class Move implements Gesture {
        private final Selection selection;
        private Bounds last;

        Move(Selection selection, Bounds start) {
            this.selection = selection;
            this.last = start;
        }

        @Override
        public void moveTo(Pointer pointer) {
            Bounds from = last;
            Bounds to = pointer.area();
            last = to;
            if (!to.equals(from)) {
                selection.carry(
                        "Move",
                        clip -> clip.translate(to.x().subtract(from.x()), to.y().subtract(from.y())));
            }
        }
    }
}
