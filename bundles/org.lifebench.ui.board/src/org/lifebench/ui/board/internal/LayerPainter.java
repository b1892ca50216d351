package org.lifebench.ui.board.internal;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.lifebench.boards.Layers;
import org.lifebench.boards.OpenBoards;
import org.lifebench.core.Pattern;
import org.lifebench.registry.Services;
import org.lifebench.render.Raster;
import org.lifebench.render.Viewport;
import org.lifebench.ui.BoardColour;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.Rasters;
import org.lifebench.ui.jobs.UiThread;

/** Paints the boards that lie over a session's own, and a key to their tints. */
final class LayerPainter {
    private static final int MARGIN = 6;
    private static final int KEY_ALPHA = 200;

    private final Layers layers = Services.get(OpenBoards.class).layers();
    private final BoardSession session;

    /** The session is repainted as the layers change, for as long as the canvas lives. */
    LayerPainter(Control canvas, BoardSession session) {
        this.session = session;
        Executor uiThread = UiThread.whileAlive(canvas);
        AtomicBoolean pending = new AtomicBoolean();
        Runnable listener = () -> {
            if (!pending.getAndSet(true)) {
                uiThread.execute(() -> {
                    pending.set(false);
                    session.repaint();
                });
            }
        };
        layers.addListener(listener);
        canvas.addListener(SWT.Dispose, _ -> layers.removeListener(listener));
    }

    void paint(GC gc) {
        List<Layers.Layer> over = layers.over(session.openBoard());
        Viewport view = session.viewport();
        for (Layers.Layer layer : over) {
            Pattern cells =
                    layer.board().simulation().frame().board().unmarked().pattern();
            Rasters.overlay(gc, Raster.tinted(cells, view, layer.tint()), layer.opacity() * 255 / 100);
        }
        int y = view.height() - MARGIN;
        for (Layers.Layer layer : over.reversed()) {
            String name = "■ " + layer.board().name();
            Point size = gc.stringExtent(name);
            y -= size.y;
            gc.setBackground(BoardColour.DEAD.get());
            gc.setAlpha(KEY_ALPHA);
            gc.fillRectangle(MARGIN, y, size.x, size.y);
            gc.setAlpha(255);
            gc.setForeground(new Color(BoardColour.unpack(layer.tint())));
            gc.drawString(name, MARGIN, y, true);
        }
    }
}
