package org.lifebench.formats.internal.box;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.lifebench.core.Bounds;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.PatternBuilder;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.PatternReader;
import org.lifebench.core.spi.Source;
import org.lifebench.formats.internal.text.Preamble;

/** FTL's .BOX: width and height in 16 bits each, low byte first, then a bit a cell, high bit first, rows unpadded. */
public final class BoxReader implements PatternReader {
    static final int HEADER_SIZE = 4;
    private static final int LONGEST_PADDING = 1 << 16;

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
        if (!isPadding(in)) {
            source.damaged(0, "more data follows the " + width + "x" + height + " box, so its size may be wrong");
        }
        PatternBuilder cells = new PatternBuilder();
        for (long index = 0; index < width * height; index++) {
            if ((bits[(int) (index / 8)] << index % 8 & 0x80) != 0) {
                cells.set(index % width, index / width, 1);
            }
        }
        Pattern drawn = cells.build();
        Document document = new Preamble(context).unplacedDocument(drawn);
        return expected == 0 || !document.board().pattern().equals(drawn)
                ? document
                : document.framed(Bounds.of(0, 0, width, height));
    }

    /** Whether the rest is only what DOS and transfer programs fill a file's last block with. */
    private static boolean isPadding(InputStream rest) throws IOException {
        String start = new String(rest.readNBytes(LONGEST_PADDING + 1), StandardCharsets.ISO_8859_1);
        return start.length() <= LONGEST_PADDING && start.matches("[\\x00\\x1a\\r\\n]*+");
    }
}
