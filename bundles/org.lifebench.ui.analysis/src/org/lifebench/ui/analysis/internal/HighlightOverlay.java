package org.lifebench.ui.analysis.internal;

import java.util.Optional;
import org.eclipse.swt.graphics.GC;
import org.lifebench.core.Board;
import org.lifebench.core.Pattern;
import org.lifebench.render.Raster;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.Overlay;
import org.lifebench.ui.Rasters;

/** Marks the cells that a census or a search has picked out, wherever the board that they were found on is shown. */
public final class HighlightOverlay implements Overlay {
    private static final int COLOUR = 0xff5a36;

    private record Highlight(Pattern cells, Board board) {}

    private static Optional<Highlight> current = Optional.empty();

    static void mark(Pattern cells, Board board) {
        current = Optional.of(new Highlight(cells, board));
    }

    static void clear() {
        current = Optional.empty();
    }

    @Override
    public void paint(GC gc, BoardSession session) {
        Board shown = session.board();
        current.filter(it -> it.board().generation().equals(shown.generation())
                        && it.board().equals(shown))
                .ifPresent(it -> {
                    // Next time the boards are the same object, and comparing them costs nothing.
                    mark(it.cells(), shown);
                    Raster marks = Raster.tinted(it.cells(), session.viewport(), COLOUR);
                    // From far away a mark is a speck, so it is drawn thicker.
                    int spread = session.viewport().zoom() <= 0 ? 1 : 0;
                    for (int shift = -spread; shift <= spread; shift++) {
                        Rasters.overlay(gc, marks.moved(shift, shift), 255);
                    }
                });
    }
}
