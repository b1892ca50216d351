package org.lifebench.extras.netpbm.internal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.Description;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.Topology;
import org.lifebench.core.spi.Context;

/** What a header's comments say besides the pixels. Ours are {@code lifebench KEY VALUE}; any other is a plain comment. */
final class Notes {
    private static final String MARK = "lifebench ";
    private static final String INTEGER = "-?[0-9]{1,10000}";

    private final Map<String, String> values = new HashMap<>();
    private final List<String> comments = new ArrayList<>();

    Notes(List<String> lines) {
        for (String line : lines) {
            String[] parts = line.split(" ", 3);
            boolean ours = line.startsWith(MARK) && parts.length == 3;
            if (ours && parts[1].matches("rule|position|generation|name|author")) {
                values.put(parts[1], parts[2].strip());
            } else {
                comments.add(ours && parts[1].equals("comment") ? parts[2] : line);
            }
        }
    }

    /** @param picture where the pixels lie on the board */
    static List<String> linesFor(Document document, Bounds picture) {
        Description description = document.description();
        List<String> lines = new ArrayList<>();
        lines.add(MARK + "rule " + document.board().ruleText());
        lines.add(MARK + "position " + picture.x() + " " + picture.y());
        lines.add(MARK + "generation " + document.board().generation());
        if (!description.name().isEmpty()) {
            lines.add(MARK + "name " + description.name());
        }
        if (!description.author().isEmpty()) {
            lines.add(MARK + "author " + description.author());
        }
        description
                .comments()
                .forEach(comment -> lines.add(comment.startsWith(MARK) ? MARK + "comment " + comment : comment));
        return lines;
    }

    Board emptyBoard(Context context) throws LifeException {
        String generation = values.getOrDefault("generation", "0");
        if (!generation.matches(INTEGER)) {
            throw new LifeException("the generation in the picture's header must be a whole number");
        }
        return context.emptyBoard(values.getOrDefault("rule", "B3/S23")).withGeneration(new BigInteger(generation));
    }

    /** With no position, a picture is centred on a bounded board, or starts at its corner if it is too large. */
    Bounds place(int width, int height, Topology board) throws LifeException {
        String position = values.get("position");
        if (position == null) {
            return board.isBounded()
                    ? Bounds.of(centred(width, board.width()), centred(height, board.height()), width, height)
                    : Bounds.of(0, 0, width, height);
        }
        if (!position.matches(INTEGER + "\\s+" + INTEGER)) {
            throw new LifeException("the position in the picture's header must be two whole numbers");
        }
        String[] parts = position.split("\\s+");
        return new Bounds(
                new BigInteger(parts[0]),
                new BigInteger(parts[1]),
                BigInteger.valueOf(width),
                BigInteger.valueOf(height));
    }

    private static long centred(long size, long side) {
        return -((side == 0 ? size : Math.min(size, side)) / 2);
    }

    Description description() {
        return new Description(values.getOrDefault("name", ""), values.getOrDefault("author", ""), comments);
    }
}
