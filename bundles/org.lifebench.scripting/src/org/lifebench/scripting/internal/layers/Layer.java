package org.lifebench.scripting.internal.layers;

import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.core.Bounds;
import org.lifebench.core.LifeException;
import org.lifebench.render.Viewport;
import org.lifebench.scripting.BoardWindow;

/** A window on a board. A move of its view waits until the script next shows something, so that it costs a search loop nothing. */
public final class Layer {
    private static final Bounds ORIGIN = Bounds.of(0, 0, 1, 1);
    private static final int NEW_ZOOM = 4;

    private final BoardWindow window;
    private final LayerContent content;
    private @Nullable Viewport moved;
    private boolean atOrigin;

    Layer(BoardWindow window, LayerContent content) {
        this.window = window;
        this.content = content;
    }

    public BoardWindow window() {
        return window;
    }

    public LayerContent content() {
        return content;
    }

    public Viewport viewport() {
        if (atOrigin) {
            look(zoomed(window.viewport(), NEW_ZOOM).centredOn(ORIGIN));
        }
        return moved instanceof Viewport view ? view : window.viewport();
    }

    public void look(Viewport next) {
        moved = next;
        atOrigin = false;
    }

    void lookAtOrigin() {
        atOrigin = true;
    }

    public void setZoom(long zoom) {
        look(zoomed(viewport(), Math.clamp(zoom, Short.MIN_VALUE, Viewport.MAX_ZOOM)));
    }

    private static Viewport zoomed(Viewport view, int zoom) {
        return new Viewport(view.centreX(), view.centreY(), zoom, view.width(), view.height(), view.layout());
    }

    public void fit() throws LifeException {
        look(viewport().fitted(content.board().settled().bounds().orElse(ORIGIN)));
    }

    void updateWindow() {
        if (atOrigin || moved != null) {
            window.look(viewport());
            moved = null;
        }
        if (!content.name().equals(window.name())) {
            window.rename(content.name());
        }
    }
}
