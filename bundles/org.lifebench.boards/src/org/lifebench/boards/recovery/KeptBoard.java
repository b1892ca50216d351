package org.lifebench.boards.recovery;

import java.util.List;
import java.util.Optional;
import org.lifebench.render.Viewport;
import org.lifebench.simulation.Snapshot;

/**
 * What is kept of an open board.
 *
 * @param snapshot nothing if the board is just what its file holds
 * @param viewports one for each view
 * @param opened when it was, in milliseconds, which keeps the order of the tabs
 */
public record KeptBoard(
        String name,
        Optional<BoardFile> file,
        Optional<Snapshot> snapshot,
        List<Viewport> viewports,

        long opened,
        boolean active) {
    /** With no tie to any file, so that it replaces nothing. */
    KeptBoard untitled(Snapshot kept) {
        return new KeptBoard(
                file.isPresent() ? name + " (recovered)" : name,
                Optional.empty(),
                Optional.of(new Snapshot(kept.document(), kept.origin(), Optional.empty())),
                viewports,
                opened,
                false);
    }

    /** Whether it differs at most in how it is looked at. */
    public boolean hasContentOf(KeptBoard other) {
        return snapshot.equals(other.snapshot) && file.equals(other.file) && name.equals(other.name);
    }
}
