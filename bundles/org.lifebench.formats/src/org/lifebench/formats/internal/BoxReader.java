package org.lifebench.formats.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.lifebench.core.Bounds;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.PatternBuilder;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.PatternReader;
import org.lifebench.core.spi.Source;

/** FTL's .BOX: width and height in 16 bits each, low byte first, then a bit a cell, high bit first, rows unpadded. */
public final class BoxReader implements PatternReader {
    static final int HEADER_SIZE = 4;

    @Override
    public Match recognise(Source source) {
        return source.extension().equals("box") ? Match.PLAUSIBLE : Match.NO;
    }

    @Override
    public Document read(Source source, Context context) throws IOException, LifeException {
        InputStream in = source.stream();
        ByteBuffer header = ByteBuffer.wrap(in.readNBytes(HEADER_SIZE)).order(ByteOrder.LITTLE_ENDIAN);
        if (header.remaining() < HEADER_SIZE) {
            throw new LifeException(header.hasRemaining() ? "the file is truncated within its header" : "it is empty");
        }
        long width = header.getChar();
        long height = header.getChar();
        int expected = (int) Math.ceilDiv(width * height, 8);
        byte[] bits = in.readNBytes(expected);
        if (bits.length < expected) {
            throw new LifeException("the file is truncated: a box of " + width + "x" + height + " needs "
                    + (HEADER_SIZE + expected) + " bytes, and it has " + (HEADER_SIZE + bits.length));
        }
        if (in.read() >= 0) {
            context.warn("the bytes after the " + width + "x" + height + " box were ignored");
        }
        PatternBuilder cells = new PatternBuilder();
        for (long index = 0; index < width * height; index++) {
            if ((bits[(int) (index / 8)] << index % 8 & 0x80) != 0) {
                cells.set(index % width, index / width, 1);
            }
        }
        Document document = new Preamble(context).document(cells.build());
        return expected == 0 ? document : document.framed(Bounds.of(0, 0, width, height));
    }
}
