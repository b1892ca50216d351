package org.lifebench.ui.board.internal.tools;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.lifebench.core.Bounds;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.render.Edges;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.Gesture;
import org.lifebench.ui.Pointer;

/** Selects a rectangle. A click with no drag selects nothing, and a drag of an edge or a corner moves that. */
public final class SelectTool extends SelectingTool {
    /** Row by row, as the edges and corners lie. */
    private static final List<Integer> RESIZING = List.of(
            SWT.CURSOR_SIZENW,
            SWT.CURSOR_SIZEN,
            SWT.CURSOR_SIZENE,
            SWT.CURSOR_SIZEW,
            SWT.CURSOR_CROSS,
            SWT.CURSOR_SIZEE,
            SWT.CURSOR_SIZESW,
            SWT.CURSOR_SIZES,
            SWT.CURSOR_SIZESE);

    @Override
    public Optional<Gesture> press(BoardSession session, Pointer pointer) throws LifeException {
        Optional<Edges> edges = edgesAt(session, pointer.x(), pointer.y());
        if (edges.isEmpty() || pointer.adding() || pointer.secondary()) {
            return super.press(session, pointer);
        }
        Bounds before = session.selection().bounds().orElseThrow();
        Marking resize = moved -> session.selection().set(edges.get().dragged(before, pointer.area(), moved.area()));
        return Optional.of(resize);
    }

    /** Only a rectangle has edges to drag. */
    private static Optional<Edges> edgesAt(BoardSession session, int x, int y) {
        return session.selection()
                .bounds()
                .filter(area -> area.area().equals(session.selection().cells().population()))
                .flatMap(area -> Edges.near(session.viewport(), area, x, y));
    }

    @Override
    public int cursorStyle(BoardSession session) {
        return session.pointer()
                .flatMap(at -> edgesAt(session, at.x, at.y))
                .map(edges -> RESIZING.get(3 * (edges.down() + 1) + edges.across() + 1))
                .orElse(cursorStyle());
    }

    @Override
    Optional<Gesture> mark(BoardSession session, Pointer pointer, Consumer<Pattern> select) {
        Bounds anchor = pointer.area();
        Marking marquee = moved -> {
            if (!moved.equals(pointer)) {
                select.accept(Pattern.filled(anchor.union(moved.area()), 1));
            }
        };
        return Optional.of(marquee);
    }
}
