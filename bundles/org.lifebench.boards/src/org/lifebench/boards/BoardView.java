package org.lifebench.boards;

import java.util.Optional;
import org.lifebench.render.Viewport;

/** One window's hold on an open board, with the part of the plane that it shows. Any thread may use it. */
public final class BoardView implements AutoCloseable {
    private final OpenBoard board;
    private final OpenBoards registry;
    private volatile Optional<Viewport> viewport;

    BoardView(OpenBoards registry, OpenBoard board, Optional<Viewport> viewport) {
        this.registry = registry;
        this.board = board;
        this.viewport = viewport;
    }

    public OpenBoard board() {
        return board;
    }

    /** Nothing until one has been set, unless it was kept from the last start. */
    public Optional<Viewport> viewport() {
        return viewport;
    }

    public void setViewport(Viewport shown) {
        viewport = Optional.of(shown);
    }

    /** If it is the last view, this closes the board and gives up its unsaved changes. It does not wait. */
    @Override
    public void close() {
        registry.detach(this);
    }
}
