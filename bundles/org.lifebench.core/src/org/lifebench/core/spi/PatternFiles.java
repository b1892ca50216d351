package org.lifebench.core.spi;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.files.SafeFile;
import org.lifebench.core.spi.PatternReader.Match;

/** The one path by which files, standard input and the clipboard are read and written. */
public final class PatternFiles {
    /** A document, and the format that its content turned out to have. */
    public record Loaded(Document document, Descriptor format) {}

    private static final int SIGNATURE_BYTES = 1024;

    private final Context context;

    public PatternFiles(Context context) {
        this.context = context;
    }

    /** See {@link Context#near}. */
    public PatternFiles near(Path file) throws LifeException {
        return new PatternFiles(context.near(file));
    }

    /** With the rule files and default rule that are {@linkplain Context#near near} it. */
    public Loaded read(Path file) throws LifeException {
        if (Files.isDirectory(file)) {
            throw new LifeException("this is a folder, not a pattern file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return near(file).read(String.valueOf(file.getFileName()), in);
        } catch (IOException failure) {
            throw new LifeException(LifeException.describe(failure), failure);
        }
    }

    public Loaded read(String text) throws LifeException {
        return read("", new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Content decides the format. The name matters only to formats that have no signature. */
    public Loaded read(String name, InputStream in) throws LifeException {
        try {
            Source source = new Source(name, in);
            Contribution<PatternReader> reader = readerFor(source);
            Document document = reader.call(it -> it.read(source, context));
            return new Loaded(document.withBoard(document.board().fitted(context.warnings())), reader.descriptor());
        } catch (IOException failure) {
            throw new LifeException(LifeException.describe(failure), failure);
        }
    }

    private Contribution<PatternReader> readerFor(Source source) throws IOException, LifeException {
        Contribution<PatternReader> plausible = null;
        for (Contribution<PatternReader> reader : context.catalog().readers()) {
            Match match = reader.probe(it -> it.recognise(source)).orElse(Match.NO);
            if (match == Match.CERTAIN) {
                return reader;
            }
            if (match == Match.PLAUSIBLE && plausible == null) {
                plausible = reader;
            }
        }
        for (Extra extra : context.catalog().missingExtras()) {
            String start = new String(source.head().readNBytes(SIGNATURE_BYTES), StandardCharsets.ISO_8859_1);
            if (extra.signature().filter(it -> start.matches(it + "(?s).*")).isPresent()) {
                throw new LifeException("no installed format has this signature; " + extra.advice());
            }
        }
        if (plausible != null) {
            return plausible;
        }
        String head = new String(source.head().readAllBytes(), StandardCharsets.UTF_8).toLowerCase(Locale.ROOT);
        if (head.replace("\ufeff", "").isBlank()) {
            throw new LifeException("it is empty");
        }
        throw new LifeException(
                head.contains("<html") || head.contains("<!doctype html")
                        ? "this is a web page (HTML), not a pattern; save the raw file instead"
                        : "no pattern was found in any known format");
    }

    /** Tells the files in a folder that are meant as patterns, by their names. Hidden files and ordinary pictures are not. */
    public Predicate<String> patternNames() {
        Set<String> extensions = context.catalog().readers().stream()
                .filter(reader -> !reader.id().equals("picture"))
                .flatMap(reader -> reader.descriptor().extensions().stream())
                .collect(Collectors.toSet());
        return name -> extensions.contains(Source.extensionOf(name)) && !name.matches("(.*/)?\\.[^/]*");
    }

    /** The format with this id or usual extension. */
    public Optional<Contribution<PatternWriter>> writer(String idOrExtension) {
        String wanted = idOrExtension.toLowerCase(Locale.ROOT);
        List<Contribution<PatternWriter>> writers = context.catalog().writers();
        return Stream.concat(
                        writers.stream().filter(writer -> writer.id().equals(wanted)),
                        writers.stream()
                                .filter(writer ->
                                        writer.descriptor().extensions().contains(wanted)))
                .findFirst();
    }

    /** What the format would drop, as a sentence for the user. */
    public Optional<String> losses(Document document, Contribution<PatternWriter> format) throws LifeException {
        List<String> losses = format.call(it -> it.losses(document, context));
        return losses.isEmpty()
                ? Optional.empty()
                : Optional.of(format.descriptor().name() + " has no room for " + String.join(", or ", losses));
    }

    public void write(Document document, Contribution<PatternWriter> format, OutputStream out) throws LifeException {
        format.call(it -> {
            it.write(document, out, context);
            out.flush();
            return out;
        });
    }

    public String rle(Document document) throws LifeException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        write(document, writer("rle").orElseThrow(() -> new LifeException("the RLE format is not installed")), out);
        return out.toString(StandardCharsets.UTF_8);
    }

    /** Replaces the file whole or not at all, with gzip if its name ends in {@code .gz}. */
    public void write(Document document, Contribution<PatternWriter> format, Path file) throws LifeException {
        try {
            SafeFile.replace(file, out -> {
                if (file.toString().toLowerCase(Locale.ROOT).endsWith(".gz")) {
                    GZIPOutputStream zipped = new GZIPOutputStream(out);
                    write(document, format, zipped);
                    zipped.finish();
                } else {
                    write(document, format, out);
                }
            });
        } catch (IOException failure) {
            throw new LifeException(LifeException.describe(failure), failure);
        }
    }
}
