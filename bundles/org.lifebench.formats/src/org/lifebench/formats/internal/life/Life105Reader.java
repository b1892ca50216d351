package org.lifebench.formats.internal.life;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.PatternReader;
import org.lifebench.core.spi.Source;
import org.lifebench.formats.internal.text.Lines;

/** Life 1.05, its forerunners, and Xlife pictures, which have {@code #P} lines but no signature. */
public final class Life105Reader implements PatternReader {
    private static final Pattern SIGNATURE = Pattern.compile("(?i)#Life\\s*1\\.0[^6].*");
    private static final Pattern TAG = Pattern.compile("#[PRNCD](\\s.*)?");

    @Override
    public Match recognise(Source source) {
        List<String> head = Lines.head(source);
        if (Lines.anyMatches(head, SIGNATURE)) {
            return Match.CERTAIN;
        }
        boolean tagged = Lines.anyMatches(head, TAG);
        return tagged && head.stream().anyMatch(LifeParser::isPicture) ? Match.PLAUSIBLE : Match.NO;
    }

    @Override
    public Document read(Source source, Context context) throws IOException, LifeException {
        return LifeParser.read(source, context);
    }
}
