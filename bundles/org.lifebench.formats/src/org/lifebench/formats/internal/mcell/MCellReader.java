package org.lifebench.formats.internal.mcell;

import java.io.IOException;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.PatternReader;
import org.lifebench.core.spi.Source;
import org.lifebench.formats.internal.text.Lines;

/** Mirek Wójtowicz's MCell files. */
public final class MCellReader implements PatternReader {
    static boolean isSignature(String line) {
        return Lines.startsWith(line, "#MCell") || Lines.startsWith(line, "#MCLife");
    }

    @Override
    public Match recognise(Source source) {
        return Lines.head(source).stream().anyMatch(MCellReader::isSignature) ? Match.CERTAIN : Match.NO;
    }

    @Override
    public Document read(Source source, Context context) throws IOException, LifeException {
        return new MCellParser(new Lines(source), context).parse();
    }
}
