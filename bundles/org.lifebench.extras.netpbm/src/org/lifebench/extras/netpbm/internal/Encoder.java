package org.lifebench.extras.netpbm.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.IntUnaryOperator;
import org.lifebench.core.Bounds;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;

/** One writing of a document as a binary picture of its extent. */
final class Encoder {
    private static final int WHITE = 255;

    private final OutputStream out;
    private final Header header;
    private final byte[] buffer = new byte[1 << 16];
    private int buffered;

    /** The number of pixels written, in reading order. */
    private long written;

    private int column;
    private int bits;

    private Encoder(OutputStream out, Header header) {
        this.out = out;
        this.header = header;
    }

    static void writeBitmap(Document document, OutputStream out) throws IOException, LifeException {
        write(document, out, 4, 1, state -> Math.min(state, 1));
    }

    static void writeGreys(Document document, OutputStream out) throws IOException, LifeException {
        write(document, out, 5, WHITE, new Shades(document.board().rule().states(), WHITE)::greyOf);
    }

    private static void write(Document document, OutputStream out, int kind, int highest, IntUnaryOperator valueOf)
            throws IOException, LifeException {
        Bounds picture = document.extent();
        Header.requireWithinLimit(picture, "; save the pattern as RLE or macrocell");
        Header header =
                new Header(kind, picture.width().intValue(), picture.height().intValue(), highest);
        out.write(header.text(Notes.linesFor(document, picture)).getBytes(StandardCharsets.UTF_8));
        Encoder encoder = new Encoder(out, header);
        int background = valueOf.applyAsInt(0);
        Pattern cells = document.board()
                .pattern()
                .translate(picture.x().negate(), picture.y().negate());
        cells.forEachRun((x, y, length, state) -> {
            long start = y * header.width() + x;
            encoder.fillUpTo(start, background);
            encoder.fillUpTo(start + length, valueOf.applyAsInt(state));
        });
        encoder.fillUpTo(picture.area().longValue(), background);
        out.write(encoder.buffer, 0, encoder.buffered);
    }

    private void fillUpTo(long end, int value) throws IOException {
        for (; written < end; written++) {
            if (header.isBitmap()) {
                putBit(value);
            } else {
                put(value);
            }
        }
    }

    /** The first pixel is a byte's highest bit, and each row starts a new byte. */
    private void putBit(int bit) throws IOException {
        bits |= bit << 7 - column % Byte.SIZE;
        column = column + 1 == header.width() ? 0 : column + 1;
        if (column % Byte.SIZE == 0) {
            put(bits);
            bits = 0;
        }
    }

    private void put(int value) throws IOException {
        if (buffered == buffer.length) {
            out.write(buffer);
            buffered = 0;
        }
        buffer[buffered++] = (byte) value;
    }
}
