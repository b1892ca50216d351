package org.lifebench.analysis;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.lifebench.core.Apgcode;
import org.lifebench.core.Board;
import org.lifebench.core.Description;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.Printable;
import org.lifebench.core.Topology;
import org.lifebench.core.files.SafeFile;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.core.spi.Progress;

/** What is worth keeping of a search, as patterns: its rare objects, and its growing and longest-lived soups. */
public record Finds(Haul haul, Board empty, Context context) {
    private static final int LONGEST_NAME = 100;

    /** An object by itself, with what it does, the soup that made it, and a claim. */
    public Document object(ObjectCount row, Progress progress) throws LifeException {
        Board board = Board.empty(empty.rule(), Topology.UNBOUNDED).withPattern(Apgcode.decode(row.apgcode()));
        Optional<Identity> identity = Identifier.ifPeriodic(board, 2 * row.period(), context, progress);
        List<String> comments = new ArrayList<>(List.of(row.apgcode()));
        identity.map(Identity::summary).ifPresent(comments::add);
        for (Soup soup : row.soups().stream().limit(1).toList()) {
            comments.add(origin(soup));
            comments.add(new PatternFiles(context)
                    .rle(Document.of(soup.on(empty, haul.symmetry(), context)))
                    .lines()
                    .dropWhile(line -> !line.startsWith("x "))
                    .skip(1)
                    .takeWhile(line -> !line.startsWith("@"))
                    .collect(Collectors.joining("", "Its cells: ", "")));
        }
        Description about = new Description(row.title(), "", comments);
        return new Document(
                board,
                identity.flatMap(Claim.Behaviour::of)
                        .map(claim -> claim.writtenInto(about))
                        .orElse(about));
    }

    public Document soup(Soup soup, String remark) throws LifeException {
        return new Document(
                soup.on(empty, haul.symmetry(), context),
                new Description("Soup " + soup.index() + " of " + soup.seed(), "", List.of(origin(soup), remark)));
    }

    private String origin(Soup soup) {
        return "From " + Printable.of(soup.title()) + ", with the symmetry "
                + haul.symmetry().label() + ".";
    }

    /** Writes each as RLE. A file that is there already stays as it is. Gives how many are new. */
    public int saveInto(Path folder, Progress progress) throws LifeException {
        Map<String, Document> finds = new LinkedHashMap<>();
        for (ObjectCount row :
                haul.objects().stream().filter(ObjectCount::isRemarkable).toList()) {
            finds.put(row.apgcode(), object(row, progress));
        }
        for (ObjectCount row : haul.growing()) {
            for (Soup soup : row.soups()) {
                finds.put(row.apgcode() + "-" + soup.seed() + soup.index(), soup(soup, "It " + row.title() + "."));
            }
        }
        for (Haul.Lifespan lived : haul.longestLived()) {
            Document document = soup(lived.soup(), "It is one of the longest-lived.");
            Identity identity = Identifier.identify(document.board(), Patience.USUAL, context, progress);
            finds.put(
                    "lifespan-" + lived.generations() + "-" + lived.soup().seed()
                            + lived.soup().index(),
                    Claim.Behaviour.of(identity)
                            .map(claim -> document.withDescription(claim.writtenInto(document.description())))
                            .orElse(document));
        }
        return write(finds, folder);
    }

    private int write(Map<String, Document> finds, Path folder) throws LifeException {
        PatternFiles files = new PatternFiles(context);
        int written = 0;
        try {
            Files.createDirectories(folder);
            for (Map.Entry<String, Document> find : finds.entrySet()) {
                Path file = folder.resolve(fileName(find.getKey()) + ".rle");
                written += !Files.exists(file)
                                && SafeFile.create(
                                        file,
                                        files.content(
                                                find.getValue(),
                                                files.writer("rle").orElseThrow(),
                                                file))
                        ? 1
                        : 0;
            }
        } catch (IOException failure) {
            throw new LifeException(LifeException.describe(failure), failure);
        }
        return written;
    }

    /** With only the letters that every system allows, and short enough for them. */
    public static String fileName(String text) {
        String plain = text.replaceAll("[^\\w+-]", "_");
        return plain.length() <= LONGEST_NAME
                ? plain
                : plain.substring(0, LONGEST_NAME) + "-" + Integer.toHexString(text.hashCode());
    }
}
