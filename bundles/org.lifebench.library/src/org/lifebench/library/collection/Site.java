package org.lifebench.library.collection;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lifebench.analysis.Identity;
import org.lifebench.core.Board;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.files.PatternFolders;
import org.lifebench.core.files.SafeFile;
import org.lifebench.core.files.TextFiles;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.core.spi.Progress;
import org.lifebench.library.index.Entry;
import org.lifebench.library.index.Findings;
import org.lifebench.render.Themes;
import org.lifebench.render.export.Film;
import org.lifebench.render.export.Look;
import org.lifebench.render.export.PictureFormat;
import org.lifebench.render.export.Screen;

/**
 * Writes pattern files as a site that needs no server or network: {@code index.html}, and for each file a copy in {@code files}, a
 * page in {@code pages} and its pictures in {@code pictures}. A list of all that lets the next publishing remove what is left over.
 */
public final class Site {
    private static final String LIST = ".lifebench-site";
    private static final String HEADER = "#lifebench 1";
    private static final int STILL_SIZE = 170;
    private static final int LARGE_SIZE = 400;
    private static final int MOST_FRAMES = 200;
    private static final long MOST_CELLS_ANIMATED = 20_000;

    /** @param skipped each file that was left out, with the reason */
    public record Result(int published, Map<Path, String> skipped) {}

    private final Path folder;
    private final String title;
    private final Context context;
    private final Set<String> written = ConcurrentHashMap.newKeySet();

    public Site(Path folder, String title, Context context) {
        this.folder = folder.toAbsolutePath().normalize();
        this.title = title;
        this.context = context;
    }

    /** The pattern files at or below a path, without the copies in any site that has been published there. */
    public static List<Path> originalsIn(Path top, Context context) {
        List<Path> found = PatternFolders.list(
                top, new PatternFiles(context).patternNames().or(LIST::equals));
        List<Path> sites = found.stream()
                .filter(file -> file.endsWith(LIST))
                .map(file -> file.resolveSibling(""))
                .filter(site -> !site.equals(top))
                .toList();
        return found.stream()
                .filter(file -> !file.endsWith(LIST) && sites.stream().noneMatch(file::startsWith))
                .toList();
    }

    /** The deepest folder that is, or holds, each of these. */
    public static Path topOf(List<Path> paths) {
        Path top = paths.getFirst();
        while (top.getParent() != null && !(Files.isDirectory(top) && isAbove(top, paths))) {
            top = top.getParent();
        }
        return top;
    }

    private static boolean isAbove(Path top, List<Path> paths) {
        return paths.stream().allMatch(path -> path.startsWith(top));
    }

    /** Whether writing it could replace files that no earlier publishing wrote. */
    public boolean isOverOtherFiles() {
        return Files.exists(folder)
                && !Files.isRegularFile(folder.resolve(LIST))
                && !(folder.toFile().list() instanceof String[] names && names.length == 0);
    }

    /** @param top the folder that the files' paths in the site start from */
    public Result publish(Path top, List<Path> files, Batches.Facts facts, Progress progress) throws LifeException {
        Map<Path, String> skipped = new ConcurrentSkipListMap<>();
        try {
            Path real = Files.createDirectories(folder).toRealPath();
            if (top.toRealPath().startsWith(real)) {
                throw new LifeException("the site's folder must not hold the patterns themselves");
            }
            List<String> earlier = listed();
            list(earlier.stream());
            List<SitePages.Page> pages = files.parallelStream()
                    .filter(_ -> !progress.isCancelled())
                    .flatMap(file -> {
                        try {
                            return Stream.of(publish(top.relativize(file), file, facts.of(file), progress));
                        } catch (IOException | LifeException failure) {
                            skipped.put(file, LifeException.describe(failure));
                            return Stream.empty();
                        }
                    })
                    .sorted(Comparator.comparing(page -> page.entry().name(), String.CASE_INSENSITIVE_ORDER))
                    .toList();
            list(Stream.concat(earlier.stream(), written.stream()));
            progress.check();
            finish(pages, earlier);
            return new Result(pages.size(), skipped);
        } catch (IOException failure) {
            throw new LifeException("the site was not written: " + LifeException.describe(failure), failure);
        }
    }

    private void finish(List<SitePages.Page> pages, List<String> earlier) throws IOException, LifeException {
        for (String name : List.of("style.css", "search.js")) {
            try (InputStream in = Objects.requireNonNull(Site.class.getResourceAsStream(name))) {
                Files.write(place(name), in.readAllBytes());
            }
        }
        Files.writeString(place("index.html"), SitePages.index(title, pages));
        for (String name : earlier) {
            Path old = folder.resolve(name).normalize();
            if (!written.contains(name)
                    && Files.isRegularFile(old)
                    && old.toRealPath().startsWith(folder.toRealPath())) {
                Files.delete(old);
            }
        }
        list(written.stream());
    }

    private List<String> listed() throws IOException, LifeException {
        List<String> lines =
                Files.exists(folder.resolve(LIST)) ? Files.readAllLines(folder.resolve(LIST)) : List.of(HEADER);
        if (lines.isEmpty() || !lines.getFirst().equals(HEADER)) {
            throw new LifeException("the site in " + folder + " is from a later Lifebench");
        }
        return lines.subList(1, lines.size());
    }

    private void list(Stream<String> names) throws LifeException {
        SafeFile.writeText(
                folder.resolve(LIST), names.distinct().sorted().collect(Collectors.joining("\n", HEADER + "\n", "\n")));
    }

    private SitePages.Page publish(Path relative, Path file, Entry entry, Progress progress)
            throws IOException, LifeException {
        if (entry.content().isEmpty()) {
            throw new LifeException(entry.text());
        }
        String path = relative.toString().replace(File.separatorChar, '/');
        Board board = entry.read(context).board();
        draw(
                PictureFormat.PNG,
                new Film(List.of(board), Document.of(board).extent().grown(1), 0, 0),
                STILL_SIZE,
                path,
                progress);
        long period = entry.findings()
                .flatMap(Findings::behaviour)
                .filter(it -> it.kind() == Identity.Kind.OSCILLATOR || it.kind() == Identity.Kind.SPACESHIP)
                .map(it -> it.period().orElse(0))
                .orElse(0L);
        boolean moves = period > 1
                && period <= MOST_FRAMES
                && board.pattern().population().doubleValue() <= MOST_CELLS_ANIMATED;
        Film film = moves
                ? Film.moving(board, OptionalInt.empty(), context, progress)
                : new Film(List.of(board), Document.of(board).extent().grown(1), 0, 0);
        draw(PictureFormat.GIF, film, LARGE_SIZE, path, progress);
        byte[] content = Files.readAllBytes(file);
        Files.write(place("files/" + path), content);
        String text = TextFiles.decode(content);
        SitePages.Page page = new SitePages.Page(path, entry);
        Files.write(
                place("pages/" + path + ".html"),
                SitePages.pattern(title, page, Optional.of(text).filter(it -> it.indexOf('\0') < 0))
                        .getBytes(StandardCharsets.UTF_8));
        return page;
    }

    private void draw(PictureFormat format, Film film, int size, String path, Progress progress)
            throws IOException, LifeException {
        Screen screen = new Screen(film, new Look(OptionalInt.empty(), size, true, Themes.NIGHT.theme(false)));
        try (OutputStream out =
                new BufferedOutputStream(Files.newOutputStream(place("pictures/" + path + "." + format.extension())))) {
            format.write(screen, out, progress);
        }
    }

    /** Makes room for a file of the site. A link in its place is removed, lest it lead to a file of the user's. */
    private Path place(String name) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        Files.deleteIfExists(file);
        written.add(name);
        return file;
    }
}
