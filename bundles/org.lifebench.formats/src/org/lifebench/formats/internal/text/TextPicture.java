package org.lifebench.formats.internal.text;

import org.lifebench.core.Pattern;
import org.lifebench.core.PatternBuilder;

/** Consecutive rows of a picture in text, gathered until something else ends them. */
public final class TextPicture {
    private static final String ALIVE = "Oo*X";
    private static final String DEAD = ". \t";

    private final PatternBuilder cells = new PatternBuilder();
    private int indent = Integer.MAX_VALUE;
    private long height;
    private long drawnRows;
    private long population;
    private boolean dotted;

    public static boolean isRow(String line) {
        return strangerIn(line) < 0;
    }

    /** The index of the first character that is no cell, or -1. */
    public static int strangerIn(String line) {
        for (int at = 0; at < line.length(); at++) {
            if (ALIVE.indexOf(line.charAt(at)) < 0 && DEAD.indexOf(line.charAt(at)) < 0) {
                return at;
            }
        }
        return -1;
    }

    /** Whether a line that is not a row was most likely meant as one. */
    public static boolean isSpoiltRow(String line) {
        return line.chars().filter(it -> it == '.' || ALIVE.indexOf(it) >= 0).count() * 2
                > line.strip().length();
    }

    public void add(String row) {
        if (row.isBlank()) {
            height += drawnRows > 0 ? 1 : 0;
            return;
        }
        indent = Math.min(indent, row.length() - row.stripLeading().length());
        dotted |= row.indexOf('.') >= 0;
        for (int x = 0; x < row.length(); x++) {
            if (ALIVE.indexOf(row.charAt(x)) >= 0) {
                cells.set(x, height, 1);
                population++;
            }
        }
        height++;
        drawnRows++;
    }

    public boolean hasRows() {
        return drawnRows > 0;
    }

    /** Amid prose, a line of stars or a pair of bullets is no pattern. */
    public boolean standsOutFromProse() {
        return drawnRows >= 2 && population >= 3 && (dotted || population > drawnRows);
    }

    public Pattern cells() {
        return cells.build().translate(hasRows() ? -indent : 0, 0);
    }
}
