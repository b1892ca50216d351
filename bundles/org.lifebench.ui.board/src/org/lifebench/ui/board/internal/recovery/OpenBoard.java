package org.lifebench.ui.board.internal.recovery;

import java.util.Optional;
import org.lifebench.render.Viewport;
import org.lifebench.simulation.Snapshot;
import org.lifebench.ui.board.internal.BoardFile;

/**
 * What is kept of an open board.
 *
 * @param snapshot nothing if the board is just what its file holds
 * @param opened when its editor was, in milliseconds, which keeps the order of the tabs
 */
public record OpenBoard(
        String name,
        Optional<BoardFile> file,
        Optional<Snapshot> snapshot,
        Viewport view,
        long opened,
        boolean active) {}
