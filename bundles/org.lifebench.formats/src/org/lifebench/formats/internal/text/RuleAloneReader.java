package org.lifebench.formats.internal.text;

import java.io.IOException;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.PatternReader;
import org.lifebench.core.spi.RuleAloneException;
import org.lifebench.core.spi.Source;

/** Is asked last, and tells a rule that was posted by itself from text with nothing in it. */
public final class RuleAloneReader implements PatternReader {
    @Override
    public Match recognise(Source source) {
        return Lines.startsRuleSection(source) ? Match.PLAUSIBLE : Match.NO;
    }

    @Override
    public Document read(Source source, Context context) throws IOException, LifeException {
        throw new RuleAloneException(new Lines(source).ruleSections());
    }
}
