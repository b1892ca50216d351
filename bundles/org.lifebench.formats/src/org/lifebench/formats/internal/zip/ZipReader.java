package org.lifebench.formats.internal.zip;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.RuleSource;
import org.lifebench.core.files.TextFiles;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.FormatException;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.core.spi.PatternReader;
import org.lifebench.core.spi.Source;

/** A zip archive's pattern, under any rule files that are in the archive. Nothing is unpacked to disk, and no script is run. */
public final class ZipReader implements PatternReader {
    private static final int MOST_BYTES = 1 << 28;
    private static final Set<String> RULE_EXTENSIONS = Set.of("rule", "table", "tree");

    @Override
    public Match recognise(Source source) {
        try {
            return new String(source.head().readNBytes(4), ISO_8859_1).equals("PK\3\4") ? Match.CERTAIN : Match.NO;
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    @Override
    public Document read(Source source, Context context) throws IOException, LifeException {
        Predicate<String> isPattern = new PatternFiles(context).patternNames();
        SortedMap<String, byte[]> files = filesIn(
                source,
                isPattern.or(name -> RULE_EXTENSIONS.contains(Source.extensionOf(name)) || name.endsWith(".colors")));
        List<String> patterns = files.keySet().stream().filter(isPattern).toList();
        if (patterns.isEmpty()) {
            throw new LifeException("the zip archive has no pattern file in it");
        }
        String chosen = patterns.stream()
                .filter(name -> stem(name).equalsIgnoreCase(stem(source.name())))
                .findFirst()
                .orElse(patterns.getFirst());
        if (patterns.size() > 1) {
            context.warn("the archive has " + patterns.size() + " patterns, and only " + chosen
                    + " was read; unpack it to open the others");
        }
        byte[] content = Objects.requireNonNull(files.get(chosen));
        if (recognise(new Source(chosen, new ByteArrayInputStream(content))) == Match.CERTAIN) {
            throw new LifeException(chosen + " is an archive inside the archive");
        }
        try {
            PatternFiles.Loaded loaded =
                    new PatternFiles(context.embedding(rulesIn(files))).read(chosen, new ByteArrayInputStream(content));
            loaded.skipped().forEach(source::skip);
            return loaded.document();
        } catch (FormatException fault) {
            throw new LifeException(chosen + ", " + LifeException.describe(fault), fault);
        }
    }

    /** By path. Names are in whichever code page the archive's maker had, and the Western one takes any bytes. */
    private static SortedMap<String, byte[]> filesIn(Source source, Predicate<String> wanted)
            throws IOException, LifeException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        ZipInputStream zip = new ZipInputStream(source.stream(), ISO_8859_1);
        int room = MOST_BYTES;
        for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
            byte[] content = zip.readNBytes(room + 1);
            room -= content.length;
            if (room < 0) {
                throw new LifeException("the zip archive holds more than the limit of 256 MB; unpack it first");
            }
            if (wanted.test(entry.getName()) && !entry.getName().startsWith("__MACOSX/")) {
                files.put(entry.getName(), content);
            }
        }
        return files;
    }

    private static List<RuleSource> rulesIn(SortedMap<String, byte[]> files) throws IOException {
        List<RuleSource> rules = new ArrayList<>();
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            String name = fileName(file.getKey());
            if (RULE_EXTENSIONS.contains(Source.extensionOf(name)) && RuleSource.isFileName(name)) {
                byte[] colours = name.endsWith(RuleSource.EXTENSION)
                        ? null
                        : files.get(file.getKey().replaceFirst("[^.]*$", "colors"));
                rules.add(new RuleSource(
                        name,
                        TextFiles.decode(file.getValue())
                                + (colours == null ? "" : "\n@COLORS\n" + TextFiles.decode(colours)),
                        true));
            }
        }
        return rules;
    }

    private static String fileName(String path) {
        return path.replaceFirst(".*[/\\\\]", "");
    }

    private static String stem(String path) {
        return fileName(path).replaceFirst("\\.[^.]*(\\.gz)?$", "");
    }
}
