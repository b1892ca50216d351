package org.lifebench.core;

/** Keeps text from files and arguments from steering a terminal. */
public final class Printable {
    /** Control characters but the tab, and those that reorder or break a line. */
    private static final java.util.regex.Pattern STEERING =
            java.util.regex.Pattern.compile("[\\p{Cc}\\x{2028}-\\x{202e}\\x{2066}-\\x{2069}&&[^\\t]]");

    private Printable() {}

    /** On one line, with each such character spelt out as Java and JSON spell it. So JSON keeps its meaning. */
    public static String of(String text) {
        return STEERING.matcher(text)
                .replaceAll(
                        found -> String.format("\\\\u%04x", (int) found.group().charAt(0)));
    }

    public static Description of(Description description) {
        return new Description(
                of(description.name()),
                of(description.author()),
                description.comments().stream().map(Printable::of).toList());
    }
}
