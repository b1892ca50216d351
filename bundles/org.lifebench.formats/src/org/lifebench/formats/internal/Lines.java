package org.lifebench.formats.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.core.spi.FormatException;
import org.lifebench.core.spi.Source;

/**
 * Lines as the text readers see them, whatever they were posted in. Mail quoting is taken off, no-break spaces become
 * spaces, and each forum tag or code fence becomes a line of its own. Comment lines are left as they are.
 */
final class Lines {
    private static final Pattern MARKUP = Pattern.compile(
            "(?i)\\[/?(?:code|quote|pre)(?:=[^\\]]{0,200})?]|</?(?:code|pre)>|`{3,}+\\w*+$|`++|^~{3,}+\\w*+$");

    private final RawLines raw;
    private final Deque<String> pending = new ArrayDeque<>();

    Lines(InputStream in) throws IOException {
        raw = new RawLines(in);
    }

    /** The lines of a source's head. */
    static List<String> head(Source source) {
        List<String> head = new ArrayList<>();
        try {
            Lines lines = new Lines(source.head());
            for (String line = lines.nextPiece(); line != null; line = lines.nextPiece()) {
                head.add(line.strip());
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return head;
    }

    /** Whether the line is a tag or a fence, which ends whatever it encloses. */
    static boolean isMarkup(String line) {
        return !line.isEmpty()
                && "[<`~".indexOf(line.charAt(0)) >= 0
                && MARKUP.matcher(line).matches();
    }

    static boolean startsWith(String line, String prefix) {
        return line.regionMatches(true, 0, prefix, 0, prefix.length());
    }

    /** Whether the line is words, rather than cells with a mistake in them. */
    static boolean isProse(String line) {
        return line.chars().filter(Character::isLetter).count() * 2 > line.length();
    }

    long number() {
        return raw.number();
    }

    FormatException fault(String reason) {
        return new FormatException(number(), reason);
    }

    /** The next line, refusing one that is too long to hold. */
    @Nullable
    String next() throws IOException, FormatException {
        String line = nextPiece();
        if (raw.continues()) {
            throw fault("the line is longer than the limit of " + RawLines.LONGEST_PIECE + " characters");
        }
        return line;
    }

    /** The next line, or the next part of a very long one. */
    @Nullable
    String nextPiece() throws IOException {
        if (!pending.isEmpty()) {
            return pending.remove();
        }
        String read = raw.next();
        if (read == null) {
            return null;
        }
        String line = unquoted(read);
        String start = line.stripLeading();
        if (start.startsWith("#") || start.startsWith("!") && !start.matches("!\\[.*]\\(.*\\)")) {
            return start;
        }
        line = line.replace('\u00a0', ' ').replace('\u202f', ' ').replace("\u200b", "");
        if (line.indexOf('[') < 0 && line.indexOf('`') < 0 && line.indexOf('<') < 0 && !line.startsWith("~")) {
            return line;
        }
        for (String part : MARKUP.splitWithDelimiters(line, 0)) {
            if (!part.isBlank()) {
                pending.add(part);
            }
        }
        return pending.remove();
    }

    boolean continues() {
        return raw.continues();
    }

    private static String unquoted(String line) {
        int start = 0;
        for (int at = 0; at < line.length() && (line.charAt(at) == '>' || line.charAt(at) == ' '); at++) {
            start = line.charAt(at) == '>' ? at + 1 : start;
        }
        return line.substring(start > 0 && line.startsWith(" ", start) ? start + 1 : start);
    }
}
