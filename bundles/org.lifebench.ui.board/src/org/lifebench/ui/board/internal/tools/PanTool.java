package org.lifebench.ui.board.internal.tools;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.Gesture;
import org.lifebench.ui.Pointer;
import org.lifebench.ui.Tool;

/** Drags the view. */
public final class PanTool implements Tool {
    @Override
    public Optional<Gesture> press(BoardSession session, Pointer pointer) {
        return Optional.of(new Gesture() {
            private Pointer last = pointer;

            @Override
            public void moveTo(Pointer moved) {
                Pointer from = last;
                last = moved;
                session.look(view -> view.panned(from.x() - moved.x(), from.y() - moved.y()));
            }

            @Override
            public boolean edits() {
                return false;
            }

            @Override
            public boolean scrolls() {
                return false;
            }
        });
    }

    @Override
    public int cursorStyle() {
        return SWT.CURSOR_SIZEALL;
    }

    @Override
    public boolean takesRightClick(BoardSession session, Pointer pointer) {
        return false;
    }
}
