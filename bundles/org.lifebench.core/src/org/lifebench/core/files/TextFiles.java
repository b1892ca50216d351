package org.lifebench.core.files;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.mozilla.universalchardet.UnicodeBOMInputStream;
import org.mozilla.universalchardet.UniversalDetector;

/** The one place where users' bytes become text: UTF-8, UTF-16 with its byte-order mark, or the Western code page. */
public final class TextFiles {
    public static final Charset WESTERN = Charset.forName("windows-1252");

    private TextFiles() {}

    /** The library knows other code pages too, but a pattern file has too few words to tell them from the Western one. */
    public static Charset charsetOf(InputStream sample) throws IOException {
        return switch (UniversalDetector.detectCharset(sample)) {
            case "US-ASCII", "UTF-8" -> UTF_8;
            case "UTF-16LE" -> UTF_16LE;
            case "UTF-16BE" -> UTF_16BE;
            case null, default -> WESTERN;
        };
    }

    /** It skips a byte-order mark. */
    public static Reader reader(InputStream in, Charset charset) throws IOException {
        return new InputStreamReader(new UnicodeBOMInputStream(in), charset);
    }

    public static String decode(byte[] bytes) throws IOException {
        return reader(new ByteArrayInputStream(bytes), charsetOf(new ByteArrayInputStream(bytes)))
                .readAllAsString();
    }

    public static String read(Path file) throws IOException {
        return decode(Files.readAllBytes(file));
    }
}
