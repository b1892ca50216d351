package org.lifebench.boards;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.lifebench.boards.recovery.BoardFile;
import org.lifebench.boards.recovery.KeptBoard;
import org.lifebench.simulation.Snapshot;

/** A board that is ready to be {@linkplain OpenBoards#attach attached to}. Dropping it loses nothing. */
public final class LoadedBoard {
    /**
     * @param whole whether the board is known to have all that its file has
     * @param kept what recovery had of it
     */
    record Content(String name, Snapshot snapshot, Optional<BoardFile> file, boolean whole, Optional<KeptBoard> kept) {}

    final String id;
    final Optional<Path> realPath;

    /** Nothing if the board was open already. */
    final Optional<Content> content;

    private final List<String> warnings;

    LoadedBoard(String id, Optional<Path> realPath, Optional<Content> content, Collection<String> warnings) {
        this.id = id;
        this.realPath = realPath;
        this.content = content;
        this.warnings = List.copyOf(warnings);
    }

    /** What was doubtful in reading it. */
    public List<String> warnings() {
        return warnings;
    }
}
