package org.lifebench.formats.internal.plaintext;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ways in which people draw a row of cells. Of two that explain as many rows of a text, the earlier is taken. */
enum RowStyle {
    /** {@code . O .} */
    SPACED(".", "Oo*Xx#", "\\s*+[.Oo*Xx#](?: [.Oo*Xx#])++"),
    /** {@code .O.}, and dblife's {@code 12.3O} with counts. */
    LETTERS(". \t", "Oo*Xx", "\\s*+(?:[ Xx]|(?:[2-9]|[1-9]\\d{1,8})?[.Oo*])++"),
    B_AND_O("b", "o", "\\s*+[bo]++"),
    ONES(". ", "1", "[.1 ]++"),
    BITS("0", "1", "\\s*+[01]++"),
    SIGNS(
            ".\u00b7\u25a1\u2591\u2b1c",
            "#@\u25a0\u2588\u2b1b",
            "\\s*+[.\u00b7\u25a1\u2591\u2b1c#@\u25a0\u2588\u2b1b]++");

    /** An arrow or a comment sign sets a remark off from its row, and so do two spaces before a word. */
    private static final Pattern REMARK =
            Pattern.compile("\\s++(?:<-|<=|\u2190|//|--|[#;]\\s|\\()|(?<=\\S)\\s{2,}+(?=\\S*?[ac-np-wyzAC-NP-WYZ])");

    /** One string in a program's list of rows. */
    private static final Pattern QUOTED =
            Pattern.compile("\\s*+[\\[{(]?[\"']([^\"']++)[\"']\\s*+[,+]?\\s*+[\\]})]?[,;]?");

    private final String dead;
    private final String alive;
    private final Pattern row;

    RowStyle(String dead, String alive, String row) {
        this.dead = dead;
        this.alive = alive;
        this.row = Pattern.compile(row);
    }

    /** The row that a line shows, without any remark or quotes. */
    Optional<String> rowIn(String line) {
        String whole = line.stripTrailing();
        if (row.matcher(whole).matches()) {
            return Optional.of(normal(whole));
        }
        Matcher remark = REMARK.matcher(whole);
        String drawn = remark.find() ? whole.substring(0, remark.start()) : whole;
        Matcher quoted = QUOTED.matcher(drawn);
        String cells = quoted.matches() ? quoted.group(1) : drawn;
        // One star and two spaces are the start of an item in a list.
        return cells.strip().length() > 1 && row.matcher(cells).matches()
                ? Optional.of(normal(cells))
                : Optional.empty();
    }

    /** An indent counts only where a space is a dead cell. */
    private String normal(String cells) {
        return this == SPACED ? cells.strip().replace(" ", "") : isDead(' ') ? cells : cells.strip();
    }

    boolean isDead(int symbol) {
        return dead.indexOf(symbol) >= 0;
    }

    boolean isAlive(int symbol) {
        return alive.indexOf(symbol) >= 0;
    }

    boolean isCell(int symbol) {
        return symbol > ' ' && (isDead(symbol) || isAlive(symbol));
    }

    /** Whether a line that is not a row was most likely meant as one. */
    boolean isSpoiltRow(String line) {
        return line.chars().filter(this::isCell).count() * 2 > line.strip().length();
    }

    /** Whether a line of words has something in it that may be one more row of a picture that is so wide. */
    boolean hidesRow(String line, long width) {
        return Stream.of(line.split("[\\s\"',:;=()\\[\\]{}<>|]++"))
                .anyMatch(word -> word.length() > 1
                        && word.chars().allMatch(this::isCell)
                        && (word.length() == width || word.chars().anyMatch(this::isAlive)));
    }
}
