package org.lifebench.formats.internal.life;

import java.util.List;
import java.util.Optional;
import org.lifebench.core.Document;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.PatternWriter;
import org.lifebench.formats.internal.text.Writing;

/** Every version of the Life format lists live cells, and keeps no other state. */
abstract class LifeWriter implements PatternWriter {
    @Override
    public Optional<List<String>> hazards(Document document, Context context) {
        return Optional.of(Writing.hazardsOfList(document.board()));
    }

    @Override
    public boolean keepsMarks() {
        return false;
    }
}
