package org.lifebench.core.files;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.lifebench.core.Description;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.core.spi.PatternWriter;

/** Changes a pattern file's name, author and comments in its own text, so that every other line stays byte for byte. */
public final class CommentEdit {
    /** A description with no line to follow is tried after each of so many first lines, since some formats start with a signature. */
    private static final int FIRST_LINES = 3;

    private final PatternFiles files;
    private final String name;
    private final Document wanted;

    private CommentEdit(PatternFiles files, String name, Document wanted) {
        this.files = files;
        this.name = name;
        this.wanted = wanted;
    }

    /**
     * The file's content with the wanted description. It gives nothing if the file has another board, or if the edited text would not
     * read back as wanted.
     */
    public static Optional<byte[]> of(String name, byte[] content, Document wanted, Context context)
            throws IOException, LifeException {
        boolean zipped =
                content.length > 1 && (content[0] & 0xff | (content[1] & 0xff) << 8) == GZIPInputStream.GZIP_MAGIC;
        byte[] plain = zipped ? new GZIPInputStream(new ByteArrayInputStream(content)).readAllBytes() : content;
        Optional<byte[]> edited =
                new CommentEdit(new PatternFiles(context.withWarnings(_ -> {})), name, wanted).apply(plain);
        if (!zipped || edited.isEmpty()) {
            return edited;
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(edited.get());
        }
        return Optional.of(edited.get() == plain ? content : packed.toByteArray());
    }

    private Optional<byte[]> apply(byte[] content) throws IOException, LifeException {
        PatternFiles.Loaded loaded = files.read(name, new ByteArrayInputStream(content));
        Optional<Contribution<PatternWriter>> format =
                files.writer(loaded.format().id());
        Charset charset = TextFiles.charsetOf(new ByteArrayInputStream(content));
        String text = new String(content, charset);
        if (loaded.document().hasContentOf(wanted)) {
            return Optional.of(content);
        }
        if (format.isEmpty()
                || !loaded.document().board().equals(wanted.board())
                || !Arrays.equals(text.getBytes(charset), content)) {
            return Optional.empty();
        }
        ByteArrayOutputStream model = new ByteArrayOutputStream();
        files.write(wanted, format.get(), model);
        List<String> spelt = model.toString(StandardCharsets.UTF_8).lines().toList();
        for (int top = 0; top < FIRST_LINES; top++) {
            String edited = edit(text, loaded.document().description(), spelt, top);
            byte[] bytes = edited.getBytes(charset.newEncoder().canEncode(edited) ? charset : StandardCharsets.UTF_8);
            if (readsAsWanted(bytes)) {
                return Optional.of(bytes);
            }
        }
        return Optional.empty();
    }

    private boolean readsAsWanted(byte[] content) {
        try {
            return files.read(name, new ByteArrayInputStream(content))
                    .document()
                    .hasContentOf(wanted);
        } catch (LifeException spoilt) {
            return false;
        }
    }

    /** @param spelt the lines that the format's writer gives for the wanted document */
    private String edit(String text, Description old, List<String> spelt, int top) {
        String mark = text.startsWith("\ufeff") ? "\ufeff" : "";
        List<String> lines =
                new ArrayList<>(List.of(text.substring(mark.length()).split("(?<=\n)|(?<=\r)(?!\n)")));
        String end = text.contains("\r\n") ? "\r\n" : text.contains("\r") ? "\r" : "\n";
        Description next = wanted.description();
        List<LineChange> changes = new ArrayList<>();
        changes.addAll(LineChange.between(given(old.name()), given(next.name())));
        changes.addAll(LineChange.between(given(old.author()), given(next.author())));
        changes.addAll(LineChange.between(old.comments(), next.comments()));
        int at = -1;
        int model = -1;
        for (LineChange change : changes) {
            int found = change.kind() == LineChange.Kind.ADDED ? -1 : find(lines, change.text(), at);
            model = change.kind() == LineChange.Kind.REMOVED ? model : find(spelt, change.text(), model);
            if (change.kind() == LineChange.Kind.ADDED && model >= 0) {
                at = Math.min(Math.max(at + 1, at < 0 ? top : 0), lines.size());
                lines.add(at, spelt.get(model) + end);
            } else if (found >= 0 && change.kind() == LineChange.Kind.REMOVED) {
                lines.remove(found);
                at = found - 1;
            } else if (found >= 0) {
                at = found;
            }
        }
        return mark + String.join("", lines);
    }

    private static List<String> given(String field) {
        return field.isEmpty() ? List.of() : List.of(field);
    }

    /** The first line that is a tag and then the text, after a given one if there is such a line; otherwise -1. */
    private static int find(List<String> lines, String text, int after) {
        String words = text.strip();
        return IntStream.concat(
                        IntStream.range(after + 1, lines.size()),
                        IntStream.rangeClosed(0, Math.min(after, lines.size() - 1)))
                .filter(at -> {
                    String line = lines.get(at).strip();
                    return line.endsWith(words)
                            && line.substring(0, line.length() - words.length())
                                    .matches("(#\\w?|!)\\s*((Name|Author):\\s*)?");
                })
                .findFirst()
                .orElse(-1);
    }
}
