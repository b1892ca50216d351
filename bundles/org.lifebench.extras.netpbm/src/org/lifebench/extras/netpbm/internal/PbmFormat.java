package org.lifebench.extras.netpbm.internal;

import java.io.IOException;
import java.io.OutputStream;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.PatternReader;
import org.lifebench.core.spi.PatternWriter;
import org.lifebench.core.spi.Source;

/** Bitmaps, with black alive. Reads P1 and P4, and writes P4. */
public final class PbmFormat implements PatternReader, PatternWriter {
    @Override
    public Match recognise(Source source) {
        return Header.match(source, "14");
    }

    @Override
    public Document read(Source source, Context context) throws IOException, LifeException {
        return Decoder.read(source, context);
    }

    @Override
    public boolean keepsMarks() {
        return false;
    }

    @Override
    public void write(Document document, OutputStream out, Context context) throws IOException, LifeException {
        Encoder.writeBitmap(document, out);
    }
}
