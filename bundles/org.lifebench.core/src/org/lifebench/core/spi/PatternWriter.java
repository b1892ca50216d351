package org.lifebench.core.spi;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import org.lifebench.core.Board;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;

/** Writes a file format. Contributed to {@code org.lifebench.registry.formats}; called from any thread. */
public interface PatternWriter {
    /** What the format would drop from this document, one phrase each, such as "the rule". Users are told beforehand. */
    default List<String> losses(Document document, Context context) {
        return List.of();
    }

    /**
     * The losses that would make the pattern run differently when the file is read, here or in Golly, one phrase each.
     * A document that has any is not written unless the user insists.
     *
     * @param context that of the place where the file will be
     * @return nothing to have this found out by writing the document and reading it back
     */
    default Optional<List<String>> hazards(Document document, Context context) {
        return Optional.empty();
    }

    /** A format that does not is given the live cells of a rule such as LifeHistory, under its {@linkplain org.lifebench.core.Rule#baseRule base rule}. */
    default boolean keepsMarks() {
        return true;
    }

    /** Whether the file will hold the rule's own files, so that none is needed beside it. */
    default boolean embeds(Board board, Context context) {
        return false;
    }

    /** Leaves the stream open. Refuses a pattern that the format cannot hold. */
    void write(Document document, OutputStream out, Context context) throws IOException, LifeException;
}
