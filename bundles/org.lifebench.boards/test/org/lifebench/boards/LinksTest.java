package org.lifebench.boards;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifebench.core.Bounds;
import org.lifebench.core.LifeException;
import org.lifebench.render.Viewport;
import org.lifebench.testkit.Installation;

/** Views that are locked together, and boards that are laid over each other. */
class LinksTest {
    @TempDir
    Path folder;

    private Workspace workspace;

    @BeforeEach
    void start() {
        workspace = new Workspace(folder, new Installation());
    }

    @AfterEach
    void exit() throws IOException {
        workspace.close();
    }

    private BoardView open(String name) throws IOException, LifeException {
        return workspace.open(
                Files.exists(folder.resolve(name)) ? folder.resolve(name) : workspace.write(name, Workspace.BLINKER));
    }

    @Test
    void lockedViewsKeepTheirDistanceAndTheirRatio() throws IOException, LifeException {
        BoardView first = open("a.rle");
        BoardView second = open("a.rle");
        Viewport near = Viewport.INITIAL.resized(400, 300);
        Viewport far = near.centredOn(Bounds.of(1000, 0, 2, 2)).zoomedAt(-2, 200, 150);
        second.setViewport(far);
        first.move(near);
        first.move(near.panned(64, 0));
        assertEquals(Optional.of(far), second.viewport());
        first.board().lockViews(true);
        first.move(near.panned(128, 0).zoomedAt(1, 200, 150));
        assertEquals(Optional.of(far.panned(16, 0).zoomedAt(1, 200, 150)), second.viewport());
    }

    @Test
    void eachLayerShowsTheOthersUntilItIsClosed() throws IOException, LifeException {
        Layers layers = workspace.boards.layers();
        OpenBoard base = open("a.rle").board();
        BoardView second = open("b.rle");
        OpenBoard third = open("c.rle").board();
        layers.lay(second.board(), base);
        assertEquals(List.of(), layers.over(third));
        layers.lay(third, base);
        assertEquals(
                List.of(base, third),
                layers.over(second.board()).stream().map(Layers.Layer::board).toList());
        assertEquals(
                2, layers.over(base).stream().map(Layers.Layer::tint).distinct().count());

        AtomicInteger changes = new AtomicInteger();
        layers.addListener(changes::incrementAndGet);
        Workspace.draw(third, 9, 9);
        assertTrue(changes.get() > 0);
        layers.setLook(third, 0x123456, 25);
        second.close();
        assertEquals(List.of(new Layers.Layer(third, 0x123456, 25)), layers.over(base));
    }
}
