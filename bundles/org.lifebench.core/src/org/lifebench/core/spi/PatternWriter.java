package org.lifebench.core.spi;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;

/** Writes a file format. Contributed to {@code org.lifebench.registry.formats}; called from any thread. */
public interface PatternWriter {
    /** What the format would drop from this document, one phrase each, such as "the rule". Users are told beforehand. */
    default List<String> losses(Document document, Context context) {
        return List.of();
    }

    /** Leaves the stream open. Refuses a pattern that the format cannot hold. */
    void write(Document document, OutputStream out, Context context) throws IOException, LifeException;
}
