package org.lifebench.library.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.core.spi.Source;
import org.lifebench.library.Category;
import org.lifebench.library.Entry;
import org.lifebench.library.Origin;
import org.lifebench.library.Shelf;

/** Finds the pattern files of a shelf, and reads them into entries. */
public final class ShelfReader {
    /** A file, and what shows that it has changed. */
    public record Stamp(Shelf shelf, Path file, FileTime modified, long size) {}

    private final Context context;
    private final Set<String> extensions;

    public ShelfReader(Context context) {
        this.context = context;
        // A folder's pictures are seldom meant as patterns.
        this.extensions = context.catalog().readers().stream()
                .filter(reader -> !reader.id().equals("picture"))
                .flatMap(reader -> reader.descriptor().extensions().stream())
                .collect(Collectors.toSet());
    }

    /** In the order of their paths. What cannot be looked into is listed too, so that reading it gives the reason. */
    public List<Stamp> list(Shelf shelf) {
        List<Stamp> found = new ArrayList<>();
        try {
            Files.walkFileTree(
                    shelf.path(), Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new Lister(shelf, found));
        } catch (IOException failure) {
            found.add(new Stamp(shelf, shelf.path(), FileTime.fromMillis(0), 0));
        }
        found.sort(Comparator.comparing(Stamp::file));
        return found;
    }

    @NonNullByDefault({})
    private final class Lister extends SimpleFileVisitor<Path> {
        private final Shelf shelf;
        private final List<Stamp> found;

        Lister(Shelf shelf, List<Stamp> found) {
            this.shelf = shelf;
            this.found = found;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes facts) {
            return !folder.equals(shelf.path())
                            && folder.getFileName().toString().startsWith(".")
                    ? FileVisitResult.SKIP_SUBTREE
                    : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes facts) {
            String name = file.getFileName().toString();
            if (facts.isRegularFile() && (isPattern(name) || isArchive(name))) {
                found.add(new Stamp(shelf, file, facts.lastModifiedTime(), facts.size()));
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            if (!(failure instanceof FileSystemLoopException)) {
                found.add(new Stamp(shelf, file, FileTime.fromMillis(0), 0));
            }
            return FileVisitResult.CONTINUE;
        }
    }

    /** Hidden files include the resource forks that macOS leaves in archives. */
    private boolean isPattern(String name) {
        return !name.matches("(.*/)?\\.[^/]*") && extensions.contains(Source.extensionOf(name));
    }

    private static boolean isArchive(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    /** A file gives one entry, and an archive one for each of its patterns. */
    public void read(Stamp stamp, Consumer<Entry> entries) {
        Path file = stamp.file();
        Shelf shelf = stamp.shelf();
        String location = (file.equals(shelf.path()) ? file : shelf.path().relativize(file)).toString();
        Origin origin = new Origin(
                shelf.name(),
                location,
                Optional.of(file),
                it -> new PatternFiles(it.withRuleFolder(shelf.path()))
                        .read(file)
                        .document());
        if (!isArchive(location)) {
            entries.accept(entry(origin));
            return;
        }
        // While this is open, the JDK opens the same archive again without reading its directory.
        try (ZipFile zip = open(file)) {
            zip.stream()
                    .map(ZipEntry::getName)
                    .filter(this::isPattern)
                    .sorted()
                    .forEach(name -> entries.accept(entry(new Origin(
                            shelf.name(), location + "/" + name, Optional.empty(), it -> readInside(file, name, it)))));
        } catch (IOException failure) {
            entries.accept(Entry.unreadable(origin, "the archive cannot be read: " + LifeException.describe(failure)));
        }
    }

    private Entry entry(Origin origin) {
        try {
            return Entry.of(origin, Category.OTHER, origin.reader().read(context));
        } catch (LifeException | OutOfMemoryError failure) {
            return Entry.unreadable(origin, LifeException.describe(failure));
        }
    }

    /** Names that are not marked as UTF-8 may be in any encoding, and Latin-1 refuses none. */
    private static ZipFile open(Path archive) throws IOException {
        return new ZipFile(archive.toFile(), StandardCharsets.ISO_8859_1);
    }

    private static Document readInside(Path archive, String name, Context context) throws LifeException {
        try (ZipFile zip = open(archive)) {
            ZipEntry entry = zip.getEntry(name);
            if (entry == null) {
                throw new LifeException("it is no longer in " + archive.getFileName());
            }
            return new PatternFiles(context)
                    .read(name, zip.getInputStream(entry))
                    .document();
        } catch (IOException failure) {
            throw new LifeException(LifeException.describe(failure), failure);
        }
    }
}
