package org.lifebench.library;

import java.io.IOException;
import java.util.List;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;

/** Patterns for the library. Contributed to {@code org.lifebench.library.patternCollections}; called from any thread. */
public interface PatternCollection {
    String POINT = "org.lifebench.library.patternCollections";

    /** A pattern's description gives its name and information, and a claim in it gives its period. */
    record Specimen(Category category, Document document) {}

    /** In the order in which they are shown. It is asked once. */
    List<Specimen> specimens(Context context) throws IOException, LifeException;
}
