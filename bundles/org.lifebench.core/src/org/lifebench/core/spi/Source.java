package org.lifebench.core.spi;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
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
    private final Set<String> skipped = new LinkedHashSet<>();
    private Optional<Damage> damage = Optional.empty();

    record Damage(long line, String reason) {}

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

    /**
     * Tells that the document lacks something that the content has, so that it is not saved over the content unasked.
     *
     * @param what a clause such as "the colours were not read"
     */
    public void skip(String what) {
        skipped.add(what);
    }

    /**
     * Tells that the content is cut short or is no single pattern. The reader still returns what it could read, but
     * that is used only if the user insists.
     *
     * @param line counted from 1, or 0 for none
     */
    public void damaged(long line, String reason) {
        if (damage.isEmpty()) {
            damage = Optional.of(new Damage(line, reason));
        }
    }

    Set<String> skipped() {
        return skipped;
    }

    Optional<Damage> damage() {
        return damage;
    }
}
