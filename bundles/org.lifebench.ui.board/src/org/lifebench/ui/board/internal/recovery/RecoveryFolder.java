package org.lifebench.ui.board.internal.recovery;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.files.BoardArchive;
import org.lifebench.core.spi.Context;
import org.lifebench.render.Viewport;
import org.lifebench.simulation.Snapshot;
import org.lifebench.ui.board.internal.BoardFile;

/**
 * One {@link BoardArchive} for each open board, named by the board's id. The documents are {@code now} and, if the board
 * has run, {@code origin}; there are none for a board that is just what its file holds.
 */
public record RecoveryFolder(Path folder) {
    private static final int VERSION = 1;
    private static final String SUFFIX = ".zip";

    /** A board to reopen. */
    public record Entry(String id, String name, Optional<Path> file, long opened, boolean active) {}

    /** The same at every start, so that an editor which the workbench restores finds its own board. */
    public static String idOf(Path file) {
        return UUID.nameUUIDFromBytes(file.toString().getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    /** In the order of opening. One that is damaged is listed too, so that the user hears of it. */
    public List<Entry> entries() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> name.endsWith(SUFFIX))
                    .map(name -> entry(name.substring(0, name.length() - SUFFIX.length())))
                    .sorted(Comparator.comparingLong(Entry::opened))
                    .toList();
        }
    }

    private Entry entry(String id) {
        try {
            BoardArchive archive = new BoardArchive(BoardArchive.readFacts(path(id)), Map.of());
            return new Entry(
                    id,
                    archive.fact("name"),
                    optional(archive, "file").map(Path::of),
                    Long.parseLong(archive.fact("opened")),
                    Boolean.parseBoolean(archive.fact("active")));
        } catch (IOException | LifeException | IllegalArgumentException damaged) {
            return new Entry(id, "Recovered board", Optional.empty(), Long.MAX_VALUE, false);
        }
    }

    public void write(String id, OpenBoard board, Context context) throws IOException, LifeException {
        Map<String, String> facts = new HashMap<>(Map.of(
                "name",
                board.name(),
                "opened",
                String.valueOf(board.opened()),
                "active",
                String.valueOf(board.active()),
                "viewX",
                board.view().centreX().toString(),
                "viewY",
                board.view().centreY().toString(),
                "zoom",
                String.valueOf(board.view().zoom()),
                "hexagonal",
                String.valueOf(board.view().hexagonal())));
        board.file()
                .ifPresent(file -> facts.putAll(Map.of(
                        "file",
                        file.path().toString(),
                        "format",
                        file.format(),
                        "modified",
                        String.valueOf(file.modified()),
                        "fileGeneration",
                        file.generation().toString())));
        Map<String, Document> documents = new HashMap<>();
        board.snapshot().ifPresent(snapshot -> {
            documents.put("now", snapshot.document());
            if (!snapshot.origin()
                    .generation()
                    .equals(snapshot.document().board().generation())) {
                documents.put("origin", Document.of(snapshot.origin()));
            }
            snapshot.savedAt().ifPresent(generation -> facts.put("savedAt", generation.toString()));
        });
        new BoardArchive(facts, documents).write(path(id), VERSION, context);
    }

    /**
     * A file that cannot be read is set aside, so that nothing is written over it. An untitled board that only lacks its
     * rule stays where it is, since nothing else has its id.
     */
    public Optional<OpenBoard> read(String id, Context context) throws IOException, LifeException {
        if (!Files.exists(path(id))) {
            return Optional.empty();
        }
        try {
            return Optional.of(decode(BoardArchive.read(path(id), VERSION, context)));
        } catch (IOException | LifeException | IllegalArgumentException failure) {
            String reason = "the board from last time could not be restored: " + LifeException.describe(failure);
            if (!BoardArchive.lacksRule(failure)) {
                throw new LifeException(
                        reason + ". Its recovery file is kept as " + BoardArchive.setAside(path(id)), failure);
            }
            if (entry(id).file().isPresent()) {
                setAside(id);
            }
            throw new LifeException(
                    reason + ". It is kept, and comes back at the first start that has its rule", failure);
        }
    }

    /** Turns each board that was set aside and can be read now into an untitled one, so that it replaces nothing. */
    public void takeBack(Context context) throws IOException {
        for (Path aside : BoardArchive.setAsideIn(folder)) {
            try {
                String file = BoardArchive.readFacts(aside).get("file");
                Context near = file == null ? context : context.near(Path.of(file));
                OpenBoard board = decode(BoardArchive.read(aside, VERSION, near));
                if (board.snapshot().isPresent()) {
                    Snapshot kept = board.snapshot().get();
                    write(
                            UUID.randomUUID().toString(),
                            new OpenBoard(
                                    file == null ? board.name() : board.name() + " (recovered)",
                                    Optional.empty(),
                                    Optional.of(new Snapshot(kept.document(), kept.origin(), Optional.empty())),
                                    board.view(),
                                    board.opened(),
                                    false),
                            near);
                }
                Files.delete(aside);
            } catch (IOException | LifeException | IllegalArgumentException stillUnreadable) {
                // The user was told when it was set aside.
            }
        }
    }

    private static OpenBoard decode(BoardArchive archive) throws LifeException {
        Optional<BoardFile> file = Optional.empty();
        if (optional(archive, "file").isPresent()) {
            file = Optional.of(new BoardFile(
                    Path.of(archive.fact("file")),
                    archive.fact("format"),
                    Long.parseLong(archive.fact("modified")),
                    new BigInteger(archive.fact("fileGeneration"))));
        }
        Optional<Snapshot> snapshot = Optional.empty();
        if (file.isEmpty() || !archive.documents().isEmpty()) {
            Document now = archive.document("now");
            snapshot = Optional.of(new Snapshot(
                    now,
                    archive.documents().getOrDefault("origin", now).board(),
                    optional(archive, "savedAt").map(BigInteger::new)));
        }
        Viewport view = new Viewport(
                new BigInteger(archive.fact("viewX")),
                new BigInteger(archive.fact("viewY")),
                Integer.parseInt(archive.fact("zoom")),
                1,
                1,
                Boolean.parseBoolean(archive.fact("hexagonal")));
        return new OpenBoard(
                archive.fact("name"),
                file,
                snapshot,
                view,
                Long.parseLong(archive.fact("opened")),
                Boolean.parseBoolean(archive.fact("active")));
    }

    private static Optional<String> optional(BoardArchive archive, String fact) {
        return Optional.ofNullable(archive.facts().get(fact));
    }

    public void setAside(String id) throws IOException {
        if (Files.exists(path(id))) {
            BoardArchive.setAside(path(id));
        }
    }

    public void delete(String id) throws IOException {
        Files.deleteIfExists(path(id));
    }

    private Path path(String id) {
        return folder.resolve(id + SUFFIX);
    }
}
