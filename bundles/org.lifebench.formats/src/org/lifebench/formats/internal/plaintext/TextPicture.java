package org.lifebench.formats.internal.plaintext;

import java.util.BitSet;
import java.util.Optional;
import org.lifebench.core.Pattern;
import org.lifebench.core.PatternBuilder;

/** Consecutive rows of a picture in text, gathered until something else ends them. */
final class TextPicture {
    private final RowStyle style;
    private final PatternBuilder cells = new PatternBuilder();
    private final BitSet symbols = new BitSet();
    private int indent = Integer.MAX_VALUE;
    private long height;
    private long width;
    private long drawnRows;
    private long population;
    private boolean ragged;

    TextPicture(RowStyle style) {
        this.style = style;
    }

    void addBlankRow() {
        height += drawnRows > 0 ? 1 : 0;
    }

    void add(String row) {
        indent = Math.min(indent, row.length() - row.stripLeading().length());
        long x = 0;
        long count = 0;
        for (int at = 0; at < row.length(); at++) {
            char symbol = row.charAt(at);
            if (style.isAlive(symbol) || style.isDead(symbol)) {
                long length = Math.max(count, 1);
                if (style.isAlive(symbol)) {
                    cells.run(x, height, length, 1);
                    population += length;
                }
                symbols.set(symbol);
                x += length;
                count = 0;
            } else {
                count = count * 10 + symbol - '0';
            }
        }
        ragged |= drawnRows > 0 && x != width;
        width = x;
        height++;
        drawnRows++;
    }

    long rows() {
        return drawnRows;
    }

    /** Of the last row. */
    long width() {
        return width - indent;
    }

    private boolean hasDeadSigns() {
        return symbols.stream().anyMatch(symbol -> symbol > ' ' && style.isDead(symbol));
    }

    /** Amid prose, a line of stars or a pair of bullets is no pattern. */
    boolean standsOutFromProse() {
        return drawnRows >= 2 && population >= 3 && (hasDeadSigns() || population > drawnRows && style.isDead(' '));
    }

    /** Too little to be a pattern in prose, and yet not something that prose has. */
    boolean mayBePart() {
        return population > 0 && hasDeadSigns();
    }

    /** Why the rows could also be read in another way. */
    Optional<String> doubt() {
        if (symbols.stream().allMatch(style::isAlive)
                && symbols.stream().map(Character::toLowerCase).distinct().count() > 1) {
            return Optional.of(
                    "the picture has two kinds of letter and no dots, so one of them may mean a dead cell; use '.' and 'O'");
        }
        return style == RowStyle.BITS && ragged
                ? Optional.of("the rows of 0 and 1 differ in length, so they may be numbers")
                : Optional.empty();
    }

    Pattern cells() {
        return cells.build().translate(drawnRows > 0 ? -indent : 0, 0);
    }
}
