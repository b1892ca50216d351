package org.lifebench.ui.board.internal;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.lifebench.core.Bounds;
import org.lifebench.core.Cell;
import org.lifebench.core.Quad;
import org.lifebench.simulation.Strokes;
import org.lifebench.ui.BoardSession;

/** Turns the pointer into gestures. The left button uses the tool, the right one erases, and the middle one pans. */
final class BoardMouse {
    private static final int LEFT = 1;
    private static final int MIDDLE = 2;
    private static final int RIGHT = 3;

    /** The lines that one notch of a wheel scrolls. A touchpad sends a notch in many parts. */
    private static final int NOTCH = 3;

    /** What a drag does, from the press of a button to its release. */
    private interface Gesture {
        void moveTo(int x, int y);

        default void end() {}
    }

    private final Control canvas;
    private final BoardSession session;
    private Optional<Gesture> gesture = Optional.empty();
    private int scrolled;

    BoardMouse(Control canvas, BoardSession session) {
        this.canvas = canvas;
        this.session = session;
    }

    void install() {
        canvas.setDragDetect(false);
        canvas.addListener(SWT.MouseDown, event -> {
            canvas.setFocus();
            release();
            gesture = press(event.button, event.x, event.y);
        });
        canvas.addListener(SWT.MouseMove, event -> {
            gesture.ifPresent(it -> it.moveTo(event.x, event.y));
            session.point(Optional.of(new Point(event.x, event.y)));
        });
        canvas.addListener(SWT.MouseEnter, event -> session.point(Optional.of(new Point(event.x, event.y))));
        canvas.addListener(SWT.MouseUp, _ -> release());
        canvas.addListener(SWT.FocusOut, _ -> release());
        canvas.addListener(SWT.MouseExit, _ -> session.point(Optional.empty()));
        canvas.addListener(SWT.MouseVerticalWheel, event -> {
            scrolled += event.count;
            int steps = scrolled / NOTCH;
            scrolled %= NOTCH;
            session.look(view -> view.zoomedAt(Integer.signum(steps), event.x, event.y));
        });
    }

    private void release() {
        gesture.ifPresent(Gesture::end);
        gesture = Optional.empty();
    }

    private Optional<Gesture> press(int button, int x, int y) {
        if (button == MIDDLE) {
            return Optional.of(pan(x, y));
        }
        if (button != LEFT) {
            return button == RIGHT && session.tool() == BoardSession.Tool.DRAW ? stroke(x, y, 0) : Optional.empty();
        }
        return switch (session.tool()) {
            // As in Golly, a stroke that starts on the drawing state erases.
            case DRAW -> stroke(x, y, stateAt(x, y) == session.drawingState() ? 0 : session.drawingState());
            case PAN -> Optional.of(pan(x, y));
            case SELECT -> Optional.of(selection(x, y));
            case PICK -> {
                session.setDrawingState(stateAt(x, y));
                session.setTool(BoardSession.Tool.DRAW);
                yield Optional.empty();
            }
        };
    }

    private int stateAt(int x, int y) {
        Bounds cell = session.viewport().cellAt(x, y);
        return session.board()
                .pattern()
                .window(cell.x(), cell.y(), Quad.LEAF_LEVEL)
                .state(0, 0);
    }

    private Gesture pan(int startX, int startY) {
        Point last = new Point(startX, startY);
        return (x, y) -> {
            session.look(view -> view.panned(last.x - x, last.y - y));
            last.x = x;
            last.y = y;
        };
    }

    private Gesture selection(int startX, int startY) {
        Bounds anchor = session.viewport().cellAt(startX, startY);
        session.select(Optional.empty());
        return (x, y) ->
                session.select(Optional.of(anchor.union(session.viewport().cellAt(x, y))));
    }

    private Optional<Gesture> stroke(int x, int y, int state) {
        if (session.viewport().zoom() < 0) {
            session.setNotice("Zoom in to a scale of 1:1 or closer to draw.");
            return Optional.empty();
        }
        if (!session.viewport().cellAt(x, y).isWithinReach()) {
            session.setNotice("Cells further than 2^62 from the origin cannot be edited.");
            return Optional.empty();
        }
        session.simulation().beginGesture();
        Stroke stroke = new Stroke(state);
        stroke.moveTo(x, y);
        return Optional.of(stroke);
    }

    private final class Stroke implements Gesture {
        private final int state;
        private Optional<Cell> last = Optional.empty();

        Stroke(int state) {
            this.state = state;
        }

        @Override
        public void moveTo(int x, int y) {
            Bounds under = session.viewport().cellAt(x, y);
            // The wheel works during a stroke, and from far out a line could be billions of cells long.
            if (session.viewport().zoom() < 0 || !under.isWithinReach()) {
                last = Optional.empty();
                return;
            }
            Cell cell = new Cell(under.x().longValue(), under.y().longValue());
            if (!last.equals(Optional.of(cell))) {
                Cell from = last.orElse(cell);
                session.simulation()
                        .edit(
                                state == 0 ? "Erase" : "Draw",
                                board -> Strokes.paint(board, Strokes.line(from, cell), state));
                last = Optional.of(cell);
            }
        }

        @Override
        public void end() {
            session.simulation().endGesture();
        }
    }
}
