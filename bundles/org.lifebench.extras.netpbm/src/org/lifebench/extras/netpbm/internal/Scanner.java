package org.lifebench.extras.netpbm.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The bytes of a picture, and the numbers and comments that its text parts are made of. */
final class Scanner {
    static final int END = -1;

    /** Any larger number is read as this. */
    private static final long HUGE = 1L << 30;

    private static final int MOST_COMMENT_BYTES = 1 << 24;

    private final InputStream in;
    private final byte[] buffer = new byte[1 << 16];
    private final ByteArrayOutputStream comments = new ByteArrayOutputStream();
    private int at;
    private int filled;

    Scanner(InputStream in) {
        this.in = in;
    }

    int peek() throws IOException {
        if (at == filled) {
            at = 0;
            filled = in.readNBytes(buffer, 0, buffer.length);
        }
        return at < filled ? buffer[at] & 0xff : END;
    }

    int take() throws IOException {
        int next = peek();
        at += next == END ? 0 : 1;
        return next;
    }

    static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    /** Takes one space, or one comment with its line's end, if that is what comes next. */
    boolean takeSeparator() throws IOException {
        int next = peek();
        if (next == '#') {
            take();
            for (int inside = take(); inside != END && inside != '\n' && inside != '\r'; inside = take()) {
                keep(inside);
            }
            keep('\n');
            return true;
        }
        return (next == ' ' || next >= '\t' && next <= '\r') && take() != END;
    }

    private void keep(int commentByte) throws IOException {
        if (comments.size() == MOST_COMMENT_BYTES) {
            throw new IOException("the picture's comments are longer than the limit of 16 MB");
        }
        comments.write(commentByte);
    }

    /** Passes spaces and comments, and says what follows them. */
    int peekPastSeparators() throws IOException {
        boolean more = true;
        while (more) {
            more = takeSeparator();
        }
        return peek();
    }

    /** Takes the digits that come next. */
    int number() throws IOException {
        long value = 0;
        while (isDigit(peek())) {
            value = Math.min(HUGE, value * 10 + take() - '0');
        }
        return (int) value;
    }

    /** The comments so far, each without its {@code #} and the one space after that. */
    List<String> comments() {
        return comments.toString(StandardCharsets.UTF_8)
                .lines()
                .map(line -> line.startsWith(" ") ? line.substring(1) : line)
                .toList();
    }
}
