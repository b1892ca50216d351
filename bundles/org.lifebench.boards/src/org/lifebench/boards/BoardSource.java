package org.lifebench.boards;

import java.nio.file.Path;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;

/** Where a board comes from. */
public sealed interface BoardSource {
    record OfFile(Path path) implements BoardSource {}

    /**
     * @param id tells it from every other board, at this start and at later ones
     * @param maker is asked only if the board is neither open nor kept
     */
    record Untitled(String id, String name, Maker maker) implements BoardSource {}

    @FunctionalInterface
    interface Maker {
        Document make(Context context) throws LifeException;
    }
}
