package org.lifebench.core.spi;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.util.Locale;
import org.lifebench.core.internal.GzipInput;
import org.lifebench.core.internal.LimitedInput;

/** Content on its way to a reader, with any gzip undone: a head to recognise it by, and a stream to read it from. */
public final class Source {
    /** Formats are recognised from this many bytes. */
    public static final int HEAD_SIZE = 1 << 20;

    private static final int GZIP_MAGIC = 0x1f8b;

    private final String name;
    private final byte[] head;
    private final InputStream rest;

    /** @param name the file's name, or empty for the clipboard and standard input */
    public Source(String name, InputStream in) throws IOException {
        PushbackInputStream peeking = new PushbackInputStream(in, 2);
        byte[] magic = peeking.readNBytes(2);
        peeking.unread(magic);
        boolean zipped = magic.length == 2 && ByteBuffer.wrap(magic).getShort() == GZIP_MAGIC;
        this.name = name;
        this.rest = new LimitedInput(zipped ? new GzipInput(peeking) : peeking);
        this.head = rest.readNBytes(HEAD_SIZE);
    }

    /** The extension of a file name, in lower case, looking past any {@code .gz}; empty if there is none. */
    public static String extensionOf(String fileName) {
        String plain = fileName.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        return plain.contains(".") ? plain.substring(plain.lastIndexOf('.') + 1) : "";
    }

    public String extension() {
        return extensionOf(name);
    }

    /** The first {@link #HEAD_SIZE} bytes, or all if there are fewer. May be called again and again. */
    public InputStream head() {
        return new ByteArrayInputStream(head);
    }

    /** All the content, from its start. Only the chosen reader calls this, once. */
    public InputStream stream() {
        return new SequenceInputStream(head(), rest);
    }
}
