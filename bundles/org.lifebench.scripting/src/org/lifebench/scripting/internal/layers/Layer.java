package org.lifebench.scripting.internal.layers;

import java.math.BigInteger;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.core.Bounds;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Progress;
import org.lifebench.render.Viewport;
import org.lifebench.scripting.BoardWindow;

/** A window on a board. A move of its view waits until the script next shows something, so that it costs a search loop nothing. */
public final class Layer {
    private static final Bounds ORIGIN = Bounds.of(0, 0, 1, 1);
    private static final int NEW_ZOOM = 4;

    /** What {@code reset} restores besides the cells. There is no view where it was to be at the origin. */
    private record Start(StepSize.Values step, Optional<Viewport> view) {}

    private final BoardWindow window;
    private final LayerContent content;
    private @Nullable Viewport moved;
    private boolean atOrigin;
    private @Nullable Start start;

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

    /** The one cell in the middle of the view, even where a pixel holds many. */
    public Bounds position() {
        return zoomed(viewport(), Viewport.MAX_ZOOM).middle();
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

    public void run(BigInteger generations, Progress progress) throws LifeException {
        if (!content.board().hasRun()) {
            start = new Start(content.step().values(), atOrigin ? Optional.empty() : Optional.of(viewport()));
        }
        content.board().run(generations, progress);
    }

    public void reset() throws LifeException {
        if (content.board().hasRun() && start instanceof Start(StepSize.Values step, Optional<Viewport> view)) {
            content.step().set(step);
            view.ifPresentOrElse(this::look, this::lookAtOrigin);
        }
        content.board().reset();
        content.step().follow(content.board().setting().rule());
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
