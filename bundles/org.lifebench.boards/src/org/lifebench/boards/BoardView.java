package org.lifebench.boards;

import java.util.Optional;
import java.util.function.Consumer;
import org.lifebench.render.Viewport;

/** One window's hold on an open board, with the part of the plane that it shows. Any thread may use it. */
public final class BoardView implements AutoCloseable {
    private final OpenBoard board;
    private final OpenBoards registry;
    private volatile Optional<Viewport> viewport;
    private volatile Consumer<Viewport> pulled = this::setViewport;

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

    /** Moves it by the user's wish. If the board's views are locked together, the others pan and zoom as far. */
    public void move(Viewport next) {
        Viewport before = viewport.orElse(next);
        setViewport(next);
        if (board.viewsAreLocked()) {
            for (BoardView other : board.views()) {
                if (other != this) {
                    other.viewport.ifPresent(shown -> other.pulled.accept(shown.following(before, next)));
                }
            }
        }
    }

    /** @param show takes the place of {@link #setViewport} when another view moves this one, on that view's thread */
    public void whenMovedByAnother(Consumer<Viewport> show) {
        pulled = show;
    }

    /** If it is the last view, this closes the board and gives up its unsaved changes. It does not wait. */
    @Override
    public void close() {
        registry.detach(this);
    }
}
