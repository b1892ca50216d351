package org.lifebench.formats.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.eclipse.jdt.annotation.Nullable;

/** Splits bytes into lines at LF, CRLF or CR, and decodes UTF-16, UTF-8 or, where a line is neither, Western text. */
final class RawLines {
    /** A longer line comes in pieces, which keeps memory bounded. */
    static final int LONGEST_PIECE = 1 << 24;

    /** Latin-1, with the dashes and quotation marks that Windows puts in its gaps. */
    private static final Charset WESTERN = Charset.forName("windows-1252");

    private static final char DOS_END_OF_FILE = 0x1a;

    private final Reader in;
    private final boolean bytewise;
    private final char[] buffer = new char[1 << 14];
    private int at;
    private int end;
    private boolean afterCarriageReturn;
    private boolean ended;
    private boolean continues;
    private long number;

    RawLines(InputStream stream) throws IOException {
        PushbackInputStream peeking = new PushbackInputStream(stream, 4);
        byte[] start = peeking.readNBytes(4);
        peeking.unread(start);
        Charset charset = charsetOf(start);
        bytewise = charset.equals(StandardCharsets.ISO_8859_1);
        in = new InputStreamReader(peeking, charset);
    }

    private static Charset charsetOf(byte[] start) {
        String text = new String(start, StandardCharsets.ISO_8859_1);
        if (text.matches("(?s)\u00ff\u00fe.*|[^\0]\0[^\0]\0")) {
            return StandardCharsets.UTF_16LE;
        }
        return text.matches("(?s)\u00fe\u00ff.*|\0[^\0]\0[^\0]")
                ? StandardCharsets.UTF_16BE
                : StandardCharsets.ISO_8859_1;
    }

    /** Of the line last returned, counted from 1. */
    long number() {
        return number;
    }

    /** Whether the next piece belongs to the same line. */
    boolean continues() {
        return continues;
    }

    @Nullable
    String next() throws IOException {
        if (afterCarriageReturn && fill() && buffer[at] == '\n') {
            at++;
        }
        afterCarriageReturn = false;
        if (!fill()) {
            return null;
        }
        number += continues ? 0 : 1;
        StringBuilder line = new StringBuilder();
        int allBits = 0;
        boolean whole = false;
        while (!whole && line.length() < LONGEST_PIECE && fill()) {
            int start = at;
            while (at < end && buffer[at] != '\n' && buffer[at] != '\r' && buffer[at] != DOS_END_OF_FILE) {
                allBits |= buffer[at++];
            }
            line.append(buffer, start, at - start);
            if (at < end) {
                whole = true;
                afterCarriageReturn = buffer[at] == '\r';
                at++;
            }
        }
        continues = !whole && line.length() >= LONGEST_PIECE;
        return allBits < 0x80 ? line.toString() : withoutMark(decode(line.toString()));
    }

    private static String withoutMark(String line) {
        return line.startsWith("\ufeff") ? line.substring(1) : line;
    }

    private String decode(String line) {
        if (!bytewise) {
            return line;
        }
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(line.getBytes(StandardCharsets.ISO_8859_1)))
                    .toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(line.getBytes(StandardCharsets.ISO_8859_1), WESTERN);
        }
    }

    private boolean fill() throws IOException {
        if (at == end && !ended) {
            int read = in.read(buffer);
            ended = read < 0;
            at = 0;
            end = Math.max(read, 0);
        }
        return at < end;
    }
}
