package org.lifebench.formats.internal.rle;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lifebench.formats.internal.text.RuleMentions;

/**
 * The {@code x = 3, y = 3, rule = B3/S23} line.
 *
 * @param before the text that precedes it on its line
 * @param rule empty if none is given
 * @param hasOtherFields whether it has fields that mean nothing here
 * @param data the cells that share the line, if any do
 */
record RleHeader(String before, long width, long height, String rule, boolean hasOtherFields, String data) {
    private static final Pattern SIZE =
            Pattern.compile("(?i)(?<![a-z0-9])x\\s*+=\\s*+(-?\\d++)\\s*+,?\\s*+y\\s*+=\\s*+(-?\\d++)");
    private static final Pattern RULE_KEY = Pattern.compile("(?i)[\\s,;]*+rule(?:s|string)?(?![a-z])\\s*+[=:]?\\s*+");
    private static final Pattern FIELD = Pattern.compile("(?i)[\\s,;]*+[a-z_]++\\s*+[=:]\\s*+[^\\s,;]++(?:,-?\\d++)?");

    /** Rules have commas and colons of their own, but never these. */
    private static final Pattern NEXT_FIELD = Pattern.compile("(?i)[\\s,;]\\s*+[a-z_]++\\s*+(=|:\\s)");

    private static final Pattern WORD = Pattern.compile("\\S++");
    private static final Pattern CELLS = Pattern.compile("[0-9bo.$A-Xp-z]*+");
    private static final int LONGEST_SIDE = 18;

    /** Prose that merely mentions an x and a y is no header: only fields, cells or nothing may follow them. */
    static Optional<RleHeader> find(String line) {
        return line.startsWith("#") || line.startsWith("!") ? Optional.empty() : within(line);
    }

    /** One in the middle of a comment, with all its cells, as when a file's line ends have become spaces. */
    static Optional<RleHeader> findInComment(String line) {
        return line.startsWith("#")
                ? within(line).filter(header -> header.data().contains("!"))
                : Optional.empty();
    }

    private static Optional<RleHeader> within(String line) {
        Matcher size = SIZE.matcher(line);
        if (line.indexOf('=') < 0 || !size.find()) {
            return Optional.empty();
        }
        String rest = line.substring(size.end());
        int dataStart = dataStart(rest);
        String fields = rest.substring(0, dataStart);
        String rule = "";
        boolean others = false;
        while (!fields.matches("[\\s,;]*+")) {
            Matcher key = RULE_KEY.matcher(fields);
            Matcher field = FIELD.matcher(fields);
            Matcher next = NEXT_FIELD.matcher(fields);
            if (key.lookingAt()) {
                int end = next.find(key.end()) ? next.start() : fields.length();
                rule = fields.substring(key.end(), end).strip().replaceFirst("[,;]$", "");
                fields = fields.substring(end);
            } else if (field.lookingAt()) {
                others = true;
                fields = fields.substring(field.end());
            } else {
                return Optional.empty();
            }
        }
        boolean aside = size.start() > 0
                && rule.isEmpty()
                && dataStart == rest.length()
                && RuleMentions.statedBy(line.substring(0, size.start())).isEmpty();
        return aside
                ? Optional.empty()
                : Optional.of(new RleHeader(
                        line.substring(0, size.start()),
                        side(size.group(1)),
                        side(size.group(2)),
                        rule,
                        others,
                        rest.substring(dataStart)));
    }

    /** Cells are the words of their alphabet that lead up to a '!' or the line's end, and are not the value of a field. */
    private static int dataStart(String rest) {
        int end = rest.contains("!") ? rest.indexOf('!') : rest.length();
        int start = rest.length();
        boolean isValue = false;
        for (MatchResult word : WORD.matcher(rest).region(0, end).results().toList()) {
            boolean cells = !isValue && CELLS.matcher(word.group()).matches();
            start = cells ? Math.min(start, word.start()) : rest.length();
            isValue = word.group().endsWith("=") || word.group().endsWith(":");
        }
        if (start == rest.length() && end > 0 && end < rest.length() && Character.isWhitespace(rest.charAt(end - 1))) {
            return end;
        }
        return end < rest.length() || rest.indexOf('$', start) >= 0 ? start : rest.length();
    }

    /** The size only centres a pattern, so one that makes no sense is taken as unknown. */
    private static long side(String digits) {
        return digits.length() > LONGEST_SIDE ? 0 : Math.max(0, Long.parseLong(digits));
    }
}
