package org.lifebench.library.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.files.PatternFolders;
import org.lifebench.core.files.Project;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.library.Category;
import org.lifebench.library.index.Entry;
import org.lifebench.library.index.Origin;
import org.lifebench.library.index.Shelf;

/** Finds the pattern files of a shelf, and reads them into entries. */
public final class ShelfReader {
    /**
     * A file, and what shows that it has changed.
     *
     * @param setting sums up what else its reading depends on: the shelf's rule files and project settings, and the plug-ins
     */
    public record Stamp(Shelf shelf, Path file, long modified, long size, int setting) {
        public boolean isCurrent() {
            return file.toFile().lastModified() == modified && file.toFile().length() == size;
        }

        public Origin origin() {
            String location = (file.equals(shelf.path()) ? file : shelf.path().relativize(file)).toString();
            return new Origin(
                    shelf.name(),
                    location,
                    Optional.of(file),
                    it -> new PatternFiles(it).read(file).document());
        }
    }

    private final Context context;

    public ShelfReader(Context context) {
        this.context = context;
    }

    public List<Stamp> list(Shelf shelf) {
        List<Path> found = PatternFolders.list(
                shelf.path(),
                new PatternFiles(context)
                        .patternNames()
                        .or(ShelfReader::isArchive)
                        .or(LexiconPage::hasName)
                        .or(ShelfReader::isSetting));
        Predicate<Path> isSetting = file -> isSetting(String.valueOf(file.getFileName()));
        int setting = Stream.concat(
                        found.stream()
                                .filter(isSetting)
                                .map(file -> file + " " + file.toFile().lastModified()),
                        Stream.of(
                                        context.catalog().ruleFamilies(),
                                        context.catalog().readers())
                                .<Contribution<?>>flatMap(List::stream)
                                .map(Contribution::id))
                .toList()
                .hashCode();
        return found.stream()
                .filter(isSetting.negate())
                .map(file -> new Stamp(
                        shelf, file, file.toFile().lastModified(), file.toFile().length(), setting))
                .toList();
    }

    private static boolean isSetting(String name) {
        return name.equals(Project.SETTINGS) || name.endsWith(".rule");
    }

    private static boolean isArchive(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    /** A file gives one entry, and an archive or a page of the Life Lexicon one for each of its patterns. */
    public void read(Stamp stamp, Consumer<Entry> entries) {
        Path file = stamp.file();
        Shelf shelf = stamp.shelf();
        Origin origin = stamp.origin();
        String location = origin.location();
        if (LexiconPage.hasName(String.valueOf(file.getFileName()))) {
            readLexicon(file, origin, entries);
            return;
        }
        if (!isArchive(location)) {
            entries.accept(entry(origin));
            return;
        }
        // While this is open, the JDK opens the same archive again without reading its directory.
        try (ZipFile zip = open(file)) {
            zip.stream()
                    .map(ZipEntry::getName)
                    .filter(new PatternFiles(context).patternNames())
                    .sorted()
                    .forEach(name -> entries.accept(entry(new Origin(
                            shelf.name(), location + "/" + name, Optional.empty(), it -> readInside(file, name, it)))));
        } catch (IOException failure) {
            entries.accept(Entry.unreadable(origin, "the archive cannot be read: " + LifeException.describe(failure)));
        }
    }

    private void readLexicon(Path file, Origin page, Consumer<Entry> entries) {
        try {
            for (Document term : LexiconPage.read(file, context)) {
                entries.accept(Entry.of(
                        new Origin(page.source(), term.description().name(), Optional.empty(), _ -> term),
                        Category.LEXICON,
                        term));
            }
        } catch (IOException | LifeException failure) {
            entries.accept(Entry.unreadable(page, LifeException.describe(failure)));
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
