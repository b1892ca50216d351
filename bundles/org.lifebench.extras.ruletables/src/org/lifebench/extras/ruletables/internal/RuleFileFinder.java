package org.lifebench.extras.ruletables.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import org.lifebench.core.LifeException;
import org.lifebench.core.RuleSource;
import org.lifebench.core.files.RuleFiles;
import org.lifebench.core.files.TextFiles;
import org.lifebench.core.spi.Context;

/** Finds rule files by name, and keeps the last few that it read for as long as they are unchanged. Thread-safe. */
final class RuleFileFinder {
    /** The rules in this jar. Any other file of the same name comes first. */
    static final List<String> BUNDLED = List.of("WireWorld");

    private static final List<String> EXTENSIONS = List.of(RuleSource.EXTENSION, ".table", ".tree");
    private static final int MOST_MEGABYTES = 64;
    private static final int CACHE_SIZE = 16;

    private record Version(Path file, long size, FileTime modified) {}

    @FunctionalInterface
    private interface Reading {
        RuleFile read() throws IOException, LifeException;
    }

    /** By {@link Version}, embedded source or bundled name. The least recently used is first. */
    private final SequencedMap<Object, RuleFile> cache = new LinkedHashMap<>();

    /** The files of that name in the order of search, up to the first that has transitions. */
    synchronized List<RuleFile> find(String name, Context context) throws LifeException {
        List<RuleFile> found = new ArrayList<>();
        for (RuleSource source : context.embeddedRules()) {
            if (source.ruleName().equals(name) && !hasBehaviour(found)) {
                found.add(cached(
                        source, source.fileName(), () -> parse(source, "the pattern's own " + source.fileName())));
            }
        }
        for (Path folder : context.ruleFolders()) {
            for (String extension : EXTENSIONS) {
                Optional<Path> file =
                        hasBehaviour(found) ? Optional.empty() : RuleFiles.find(name + extension, List.of(folder));
                if (file.isPresent()) {
                    found.add(fromDisk(name, file.get()));
                }
            }
        }
        if (BUNDLED.contains(name) && !hasBehaviour(found)) {
            found.add(cached(name, name, () -> fromJar(name + RuleSource.EXTENSION)));
        }
        return found;
    }

    static boolean hasBehaviour(List<RuleFile> files) {
        return !files.isEmpty() && files.getLast().behaviour().isPresent();
    }

    private RuleFile cached(Object key, String origin, Reading reading) throws LifeException {
        RuleFile known = cache.get(key);
        try {
            RuleFile file = known != null ? known : reading.read();
            cache.putLast(key, file);
            if (cache.size() > CACHE_SIZE) {
                cache.pollFirstEntry();
            }
            return file;
        } catch (IOException failure) {
            throw unreadable(origin, failure);
        }
    }

    private static LifeException unreadable(String origin, IOException failure) {
        return new LifeException(origin + ": " + LifeException.describe(failure), failure);
    }

    private RuleFile fromDisk(String name, Path file) throws LifeException {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (attributes.size() > MOST_MEGABYTES << 20) {
                throw new IOException("it is larger than the limit of " + MOST_MEGABYTES + " MB");
            }
            return cached(
                    new Version(file.toAbsolutePath(), attributes.size(), attributes.lastModifiedTime()),
                    file.toString(),
                    () -> {
                        Optional<Path> colours = RuleFiles.find(name + ".colors", List.of(file.resolveSibling(".")));
                        String text = TextFiles.read(file);
                        boolean older = !file.toString().endsWith(RuleSource.EXTENSION);
                        return parse(
                                new RuleSource(
                                        file.getFileName().toString(),
                                        older && colours.isPresent()
                                                ? text + "\n@COLORS\n" + TextFiles.read(colours.get())
                                                : text),
                                file.toString());
                    });
        } catch (IOException failure) {
            throw unreadable(file.toString(), failure);
        }
    }

    private static RuleFile fromJar(String fileName) throws IOException, LifeException {
        try (InputStream in = Objects.requireNonNull(RuleFileFinder.class.getResourceAsStream(fileName))) {
            return parse(new RuleSource(fileName, TextFiles.decode(in.readAllBytes())), fileName);
        }
    }

    /** A {@code .table} or a {@code .tree} is one section with no heading. It is given the two lines that make it a {@code .rule}. */
    private static RuleFile parse(RuleSource source, String origin) throws LifeException {
        if (source.fileName().endsWith(RuleSource.EXTENSION)) {
            return RuleFile.parse(source, origin, 1);
        }
        String heading =
                "@RULE " + source.ruleName() + (source.fileName().endsWith(".tree") ? "\n@TREE\n" : "\n@TABLE\n");
        return RuleFile.parse(
                new RuleSource(source.ruleName() + RuleSource.EXTENSION, heading + source.text(), source.embedded()),
                origin,
                -1);
    }
}
