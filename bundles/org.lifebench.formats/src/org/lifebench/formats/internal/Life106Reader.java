package org.lifebench.formats.internal;

import java.io.IOException;
import java.util.List;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.PatternReader;
import org.lifebench.core.spi.Source;

/** Life 1.06, and Xlife lists of coordinates, which have comments but no signature. */
public final class Life106Reader implements PatternReader {
    @Override
    public Match recognise(Source source) {
        List<String> head = Lines.head(source);
        if (head.stream().anyMatch(line -> line.matches("(?i)#Life\\s*1\\.06.*"))) {
            return Match.CERTAIN;
        }
        boolean tagged = head.stream().anyMatch(line -> line.matches("#[ARNCD](\\s.*)?"));
        return tagged && head.stream().anyMatch(LifeParser::isPair) ? Match.PLAUSIBLE : Match.NO;
    }

    @Override
    public Document read(Source source, Context context) throws IOException, LifeException {
        return LifeParser.read(source, context);
    }
}
