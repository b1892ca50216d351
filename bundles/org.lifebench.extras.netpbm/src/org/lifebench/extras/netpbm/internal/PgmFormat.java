package org.lifebench.extras.netpbm.internal;

import java.io.IOException;
import java.io.OutputStream;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.PatternReader;
import org.lifebench.core.spi.PatternWriter;
import org.lifebench.core.spi.Source;

/** Grey pictures, with a shade for each state. Reads P2 and P5, and writes P5. */
public final class PgmFormat implements PatternReader, PatternWriter {
    /** Colour pictures are claimed too, so that their refusal can say what to do. */
    @Override
    public Match recognise(Source source) {
        return Header.match(source, "2356");
    }

    @Override
    public Document read(Source source, Context context) throws IOException, LifeException {
        return Decoder.read(source, context);
    }

    @Override
    public void write(Document document, OutputStream out, Context context) throws IOException, LifeException {
        Encoder.writeGreys(document, out);
    }
}
