package org.lifebench.extras.ruletables.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import org.lifebench.core.LifeException;
import org.lifebench.core.RuleSource;

/** Finds rule files by name, and keeps the last few that it read for as long as they are unchanged. Thread-safe. */
final class RuleFileCache {
    /** The rules in this jar. A folder's file of the same name comes first. */
    static final List<String> BUNDLED = List.of("WireWorld");

    private static final String EXTENSION = ".rule";
    private static final int MOST_MEGABYTES = 64;
    private static final int CACHE_SIZE = 16;

    private record Version(Path file, long size, FileTime modified) {}

    /** Least recently used first. */
    private final SequencedMap<Version, RuleFile> cache = new LinkedHashMap<>();

    private final Map<String, RuleFile> bundled = new HashMap<>();

    static boolean has(String name, List<Path> folders) {
        return BUNDLED.contains(name) || find(name, folders).isPresent();
    }

    private static Optional<Path> find(String name, List<Path> folders) {
        if (!RuleSource.isFileName(name)) {
            return Optional.empty();
        }
        try {
            return folders.stream()
                    .map(folder -> folder.resolve(name + EXTENSION))
                    .filter(Files::isRegularFile)
                    .findFirst();
        } catch (InvalidPathException notAFileName) {
            return Optional.empty();
        }
    }

    synchronized RuleFile load(String name, List<Path> folders) throws LifeException {
        Optional<Path> file = find(name, folders);
        try {
            return file.isPresent() ? fromDisk(name, file.get()) : fromJar(name);
        } catch (IOException failure) {
            throw new LifeException(
                    file.map(Path::toString).orElse(name + EXTENSION) + ": " + LifeException.describe(failure),
                    failure);
        }
    }

    private RuleFile fromDisk(String name, Path file) throws IOException, LifeException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (attributes.size() > MOST_MEGABYTES << 20) {
            throw new IOException("it is larger than the limit of " + MOST_MEGABYTES + " MB");
        }
        Version version = new Version(file.toAbsolutePath(), attributes.size(), attributes.lastModifiedTime());
        RuleFile known = cache.get(version);
        RuleFile rule = known != null ? known : RuleFile.parse(name, file.toString(), Files.readAllBytes(file));
        cache.keySet().removeIf(old -> old.file().equals(version.file()));
        cache.put(version, rule);
        if (cache.size() > CACHE_SIZE) {
            cache.pollFirstEntry();
        }
        return rule;
    }

    private RuleFile fromJar(String name) throws IOException, LifeException {
        RuleFile known = bundled.get(name);
        if (known != null) {
            return known;
        }
        if (!BUNDLED.contains(name)) {
            throw new IOException("no such file in the rule folders");
        }
        try (InputStream in = Objects.requireNonNull(RuleFileCache.class.getResourceAsStream(name + EXTENSION))) {
            RuleFile rule = RuleFile.parse(name, name + EXTENSION, in.readAllBytes());
            bundled.put(name, rule);
            return rule;
        }
    }
}
