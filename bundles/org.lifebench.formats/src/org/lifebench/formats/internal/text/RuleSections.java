package org.lifebench.formats.internal.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lifebench.core.RuleSource;

/** Takes the {@code @RULE} sections out of a text, whether they come before the pattern or after it. */
final class RuleSections {
    private static final int MOST_CHARACTERS = 1 << 26;
    private static final Pattern HEADING = Pattern.compile("\\s*+@RULE\\s++(\\S++).*");
    private static final Pattern PATTERN_START =
            Pattern.compile("(?i)\\s*+(x\\s*+=\\s*+-?\\d++\\s*+,?\\s*+y\\s*+=|\\[M2]|#CXRLE|#Life 1|#MCell).*");

    /** The comments that are part of an RLE, and not of a table. */
    private static final Pattern PATTERN_COMMENT = Pattern.compile("#[CcNOPRr](\\s.*)?|");

    private final List<RuleSource> closed = new ArrayList<>();
    private final List<String> lines = new ArrayList<>();
    private String name = "";
    private long characters;

    /** Until then the lines describe the rule, and may have sample patterns among them. */
    private boolean pastDescription;

    boolean isOpen() {
        return !name.isEmpty();
    }

    /** Adds the line to the others, unless it belongs to a section. */
    void take(String line, Collection<String> others) throws IOException {
        Matcher heading = line.contains("@RULE") ? HEADING.matcher(line) : null;
        if (heading != null && heading.matches() && RuleSource.isFileName(heading.group(1))) {
            close();
            name = heading.group(1);
            pastDescription = false;
        } else if (isOpen() && Lines.isMarkup(line)) {
            close();
        } else if (isOpen() && pastDescription && PATTERN_START.matcher(line).matches()) {
            int start = lines.size();
            while (PATTERN_COMMENT.matcher(lines.get(start - 1)).matches()) {
                start--;
            }
            others.addAll(lines.subList(start, lines.size()));
            lines.subList(start, lines.size()).clear();
            close();
        } else if (isOpen()) {
            pastDescription |= line.stripLeading().startsWith("@");
        }
        if (isOpen()) {
            characters += line.length() + 1;
            if (characters > MOST_CHARACTERS) {
                throw new IOException("its @RULE sections are larger than the limit of 64 MB");
            }
        }
        (isOpen() ? lines : others).add(line);
    }

    private void close() {
        if (isOpen()) {
            closed.add(new RuleSource(
                    name + RuleSource.EXTENSION, String.join("\n", lines).strip() + "\n", true));
        }
        lines.clear();
        name = "";
    }

    /** For when the text has ended. */
    List<RuleSource> all() {
        close();
        return List.copyOf(closed);
    }
}
