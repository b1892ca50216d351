package org.lifebench.ui.board.internal;

import java.util.Objects;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.Pointer;

/** Hands the pointer to the tool. The middle button pans with any tool, and the wheel zooms. */
final class BoardMouse {
    private static final int LEFT = 1;
    private static final int MIDDLE = 2;
    private static final int RIGHT = 3;

    /** The lines that one notch of a wheel scrolls. A touchpad sends a notch in many parts. */
    private static final int NOTCH = 3;

    private final Control canvas;
    private final BoardSession session;

    /** The button that is down, or 0. */
    private int button;

    private Point last = new Point(0, 0);
    private int scrolled;

    BoardMouse(Control canvas, BoardSession session) {
        this.canvas = canvas;
        this.session = session;
    }

    void install() {
        canvas.setDragDetect(false);
        canvas.addListener(SWT.MouseDown, this::press);
        canvas.addListener(SWT.MouseMove, this::move);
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

    private void press(@Nullable Event event) {
        Event pressed = Objects.requireNonNull(event);
        canvas.setFocus();
        release();
        button = pressed.button;
        last = new Point(pressed.x, pressed.y);
        if (button == LEFT || button == RIGHT) {
            session.leaveMode();
            Pointer pointer = pointer(pressed);
            pointer.area().corner().ifPresent(session.cursor()::placeAt);
            session.hand().press(pointer);
        }
    }

    private void move(@Nullable Event event) {
        Event moved = Objects.requireNonNull(event);
        Point from = last;
        last = new Point(moved.x, moved.y);
        if (button == MIDDLE) {
            session.look(view -> view.panned(from.x - moved.x, from.y - moved.y));
        } else if (button != 0) {
            session.hand().dragTo(pointer(moved));
        }
        session.point(Optional.of(last));
    }

    private Pointer pointer(Event event) {
        return new Pointer(session.viewport(), event.x, event.y, button == RIGHT, (event.stateMask & SWT.SHIFT) != 0);
    }

    private void release() {
        button = 0;
        session.hand().release();
    }
}
