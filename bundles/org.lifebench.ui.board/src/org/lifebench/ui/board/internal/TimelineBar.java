package org.lifebench.ui.board.internal;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.lifebench.simulation.Timeline;
import org.lifebench.ui.BoardSession;

/** The slider under the board. It never takes the focus, since the board's keys move along it already. */
final class TimelineBar extends Canvas {
    private static final int HEIGHT = 20;
    private static final int MARGIN = 9;
    private static final int THUMB = 12;
    private static final int TRACK = 4;
    private static final Color PLAYED = new Color(59, 130, 246);
    private static final Color EDIT = new Color(232, 137, 12);

    private final BoardSession session;
    private Optional<BigInteger> dragged = Optional.empty();
    private List<Object> painted = List.of();

    TimelineBar(Composite parent, BoardSession session) {
        super(parent, SWT.NO_FOCUS | SWT.DOUBLE_BUFFERED);
        this.session = session;
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .align(SWT.FILL, SWT.CENTER)
                .hint(SWT.DEFAULT, HEIGHT)
                .applyTo(this);
        setDragDetect(false);
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.MouseDown, event -> {
            session.simulation().pause();
            session.simulation().beginGesture();
            scrubTo(event.x);
        });
        addListener(SWT.MouseMove, event -> dragged.ifPresent(_ -> scrubTo(event.x)));
        addListener(SWT.MouseUp, _ -> {
            dragged = Optional.empty();
            session.simulation().endGesture();
            refresh();
        });
        setToolTipText("Timeline: drag to any generation so far. Orange marks are edits.");
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = "Timeline"));
    }

    private void scrubTo(int x) {
        BigInteger generation =
                session.frame().timeline().generationAt((x - MARGIN) / (double) (getSize().x - 2 * MARGIN));
        if (!dragged.equals(Optional.of(generation))) {
            dragged = Optional.of(generation);
            session.simulation().goTo(generation);
            refresh();
        }
    }

    void refresh() {
        Timeline timeline = session.frame().timeline();
        List<Object> picture = List.of(
                x(thumb()),
                x(timeline.kept()),
                timeline.edits().stream().map(this::x).toList());
        if (!picture.equals(painted)) {
            painted = picture;
            redraw();
        }
    }

    private BigInteger thumb() {
        return dragged.orElse(session.board().generation());
    }

    private int x(BigInteger generation) {
        return MARGIN + (int) Math.round(session.frame().timeline().position(generation) * (getSize().x - 2 * MARGIN));
    }

    private void paint(GC gc) {
        Timeline timeline = session.frame().timeline();
        int middle = getSize().y / 2;
        int kept = x(timeline.kept());
        int thumb = x(thumb());
        gc.setAntialias(SWT.ON);
        gc.setBackground(getDisplay().getSystemColor(SWT.COLOR_GRAY));
        // What has been dropped is dotted.
        for (int x = MARGIN; x < kept; x += 2 * TRACK) {
            gc.fillOval(x, middle - TRACK / 2, TRACK, TRACK);
        }
        gc.fillRoundRectangle(kept, middle - TRACK / 2, getSize().x - MARGIN - kept, TRACK, TRACK, TRACK);
        gc.setBackground(PLAYED);
        gc.fillRoundRectangle(kept, middle - TRACK / 2, Math.max(thumb - kept, 0), TRACK, TRACK, TRACK);
        gc.fillOval(thumb - THUMB / 2, middle - THUMB / 2, THUMB, THUMB);
        gc.setBackground(EDIT);
        timeline.edits().stream()
                .filter(edit -> edit.compareTo(timeline.kept()) >= 0)
                .mapToInt(this::x)
                .distinct()
                .forEach(x -> gc.fillRectangle(x - 1, middle - THUMB / 2 - 1, 2, THUMB + 2));
    }
}
