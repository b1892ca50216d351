package org.lifebench.extras.ruletables.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.lifebench.core.LifeException;
import org.lifebench.core.RuleSource;
import org.lifebench.core.files.TextFiles;

/**
 * What a {@code .rule} file says.
 *
 * @param digest of its lines, so the same for files that differ only in comments and line ends
 * @param behaviour from its first table or tree. A file that only lends its colours has none
 * @param doubts to be passed on as warnings
 */
record RuleFile(
        RuleSource source,
        String origin,
        String digest,
        Optional<Behaviour> behaviour,
        Legend legend,
        List<String> doubts) {
    private record Section(Line heading, List<Line> body) {}

    static RuleFile parse(String name, String origin, byte[] content) throws IOException, LifeException {
        String text = TextFiles.decode(content);
        List<Line> lines = linesOf(origin, text);
        Line first = lines.isEmpty() ? new Line(origin, 1, "") : lines.getFirst();
        if (!first.words()[0].equals("@RULE")) {
            throw first.fault("a rule file starts with \"@RULE " + name + "\"");
        }
        List<String> doubts = new ArrayList<>();
        if (first.words().length < 2 || !first.words()[1].equals(name)) {
            doubts.add(first.locate("the name after @RULE should be the file's, " + name));
        }
        Optional<Behaviour> behaviour = Optional.empty();
        List<Line> colours = new ArrayList<>();
        List<Line> names = new ArrayList<>();
        for (Section section : sectionsOf(lines)) {
            String kind = section.heading().words()[0];
            if (kind.equals("@COLORS")) {
                colours.addAll(section.body());
            } else if (kind.equals("@NAMES")) {
                names.addAll(section.body());
            } else if (kind.equals("@TABLE") && behaviour.isEmpty()) {
                behaviour = Optional.of(TableParser.parse(section.heading(), section.body(), doubts::add));
            } else if (kind.equals("@TREE") && behaviour.isEmpty()) {
                behaviour = Optional.of(TreeParser.parse(section.heading(), section.body()));
            }
        }
        Legend legend = Legend.parse(colours, names, doubts::add);
        // A slip that is repeated on every line is told once.
        return new RuleFile(
                new RuleSource(name + ".rule", text),
                origin,
                digestOf(lines),
                behaviour,
                legend,
                doubts.stream().limit(3).toList());
    }

    private static List<Line> linesOf(String origin, String text) {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (String line : text.lines().toList()) {
            number++;
            int comment = line.indexOf('#');
            String meant = (comment < 0 ? line : line.substring(0, comment)).strip();
            if (!meant.isEmpty()) {
                lines.add(new Line(origin, number, meant));
            }
        }
        return lines;
    }

    private static List<Section> sectionsOf(List<Line> lines) {
        List<Section> sections = new ArrayList<>();
        for (Line line : lines) {
            if (line.text().startsWith("@")) {
                sections.add(new Section(line, new ArrayList<>()));
            } else {
                sections.getLast().body().add(line);
            }
        }
        return sections;
    }

    private static String digestOf(List<Line> lines) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            lines.forEach(line -> digest.update((line.text() + "\n").getBytes(StandardCharsets.UTF_8)));
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
