package org.lifebench.scripting.internal.functions;

import org.lifebench.core.LifeException;

/** The text that {@code parse} takes: the body of an RLE file, or rows of dots and stars. Unlike a file, it keeps its blank margins. */
final class CellText {
    private static final int LETTERS = 24;

    private CellText() {}

    static CellList parse(String text) throws LifeException {
        // Golly reads a header as if it were cells, which no script can want.
        String body =
                text.indexOf('=') < 0 && text.indexOf('#') < 0 ? text : text.replaceAll("(?m)^\\s*(#|x\\s*=).*$", "");
        return body.indexOf('*') >= 0
                ? rows(body)
                : runs(body.indexOf('!') < 0 ? body : body.substring(0, body.indexOf('!')));
    }

    /** A line with no cells is no row. */
    private static CellList rows(String text) {
        CellList cells = new CellList(false);
        long x = 0;
        long y = 0;
        for (char letter : text.toCharArray()) {
            if (letter == '*') {
                cells.add(x++, y, 1);
            } else if (letter == '.') {
                x++;
            } else if (letter == '\n' && x > 0) {
                x = 0;
                y++;
            }
        }
        return cells;
    }

    private static CellList runs(String text) throws LifeException {
        CellList cells = new CellList(text.chars().anyMatch(it -> it == '.' || isState(it) || isPrefix(it)));
        long x = 0;
        long y = 0;
        long digits = 0;
        for (int at = 0; at < text.length(); at++) {
            char letter = text.charAt(at);
            if (letter >= '0' && letter <= '9') {
                digits = Math.addExact(Math.multiplyExact(digits, 10), letter - '0');
            } else if (!Character.isWhitespace(letter)) {
                long count = Math.max(digits, 1);
                digits = 0;
                int state = isState(letter) ? letter - 'A' + 1 : letter == 'o' || isPrefix(letter) ? 1 : 0;
                if (isPrefix(letter) && at + 1 < text.length() && isState(text.charAt(at + 1))) {
                    state = LETTERS * (letter - 'o') + text.charAt(++at) - 'A' + 1;
                }
                if (letter == '$') {
                    x = 0;
                    y += count;
                } else if (letter == 'b' || letter == '.') {
                    x += count;
                } else if (state > 0) {
                    CellList.requireRoom(cells.size() + count);
                    for (long i = 0; i < count; i++) {
                        cells.add(x++, y, state);
                    }
                }
            }
        }
        return cells;
    }

    private static boolean isState(int letter) {
        return letter >= 'A' && letter < 'A' + LETTERS;
    }

    private static boolean isPrefix(int letter) {
        return letter >= 'p' && letter <= 'y';
    }
}
