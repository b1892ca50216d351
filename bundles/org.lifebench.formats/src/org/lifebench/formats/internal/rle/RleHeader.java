package org.lifebench.formats.internal.rle;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The {@code x = 3, y = 3, rule = B3/S23} line.
 *
 * @param rule empty if none is given
 * @param data the cells that share the line, if any do
 */
record RleHeader(long width, long height, String rule, String data) {
    private static final Pattern SIZE = Pattern.compile(
            "(?i)(?<![a-z0-9])x\\s*+=\\s*+(-?\\d++)\\s*+,?\\s*+y\\s*+=\\s*+(-?\\d++)\\s*+,?\\s*+((?:[hv]\\s*+=\\s*+-?\\d++\\s*+,?\\s*+){0,2})(rule\\s*+=\\s*+)?");
    private static final Pattern DATA = Pattern.compile("[0-9bo.$A-Xp-z]*+!");
    private static final Pattern SPACED_DATA = Pattern.compile("\\s([0-9bo]*+\\$[0-9bo$\\s]*+!?)$");
    private static final int LONGEST_SIDE = 18;

    /** Prose that merely mentions an x and a y is no header: only a rule, cells or nothing may follow them. */
    static Optional<RleHeader> find(String line) {
        if (line.startsWith("#") || line.startsWith("!") || line.indexOf('=') < 0) {
            return Optional.empty();
        }
        Matcher size = SIZE.matcher(line);
        if (!size.find()) {
            return Optional.empty();
        }
        String rest = " " + line.substring(size.end()).strip();
        int dataStart = dataStart(rest);
        String rule = rest.substring(0, dataStart).strip();
        boolean aside = size.start() > 0 && size.group(4) == null && dataStart == rest.length();
        if (aside || size.group(4) == null && !rule.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new RleHeader(
                side(size.group(1)), side(size.group(2)), rule.replaceFirst(",$", ""), rest.substring(dataStart)));
    }

    private static int dataStart(String rest) {
        Matcher spaced = SPACED_DATA.matcher(rest);
        if (spaced.find()) {
            return spaced.start(1);
        }
        int end = rest.indexOf('!') + 1;
        int word = rest.lastIndexOf(' ', end - 1) + 1;
        return end > 0 && DATA.matcher(rest).region(word, end).matches() ? word : rest.length();
    }

    /** The size only centres a pattern, so one that makes no sense is taken as unknown. */
    private static long side(String digits) {
        return digits.length() > LONGEST_SIDE ? 0 : Math.max(0, Long.parseLong(digits));
    }
}
