package org.lifebench.formats.internal.life;

import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.PatternReader;
import org.lifebench.core.spi.Source;
import org.lifebench.formats.internal.text.Lines;

/** The versions of the Life format have one parser, and differ in how they are recognised. */
abstract class LifeReader implements PatternReader {
    private final Pattern signature;
    private final Pattern tag;
    private final Predicate<String> hasCells;

    /** A file with no signature needs a line with a tag, and a line that has cells. */
    LifeReader(String signature, String tag, Predicate<String> hasCells) {
        this.signature = Pattern.compile(signature);
        this.tag = Pattern.compile(tag);
        this.hasCells = hasCells;
    }

    @Override
    public Match recognise(Source source) {
        List<String> head = Lines.head(source);
        if (Lines.anyMatches(head, signature)) {
            return Match.CERTAIN;
        }
        return Lines.anyMatches(head, tag) && head.stream().anyMatch(hasCells) ? Match.PLAUSIBLE : Match.NO;
    }

    @Override
    public Document read(Source source, Context context) throws IOException, LifeException {
        return LifeParser.read(source, context);
    }
}
