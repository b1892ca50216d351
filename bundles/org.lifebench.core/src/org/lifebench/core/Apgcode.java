package org.lifebench.core;

/**
 * The text of an apgcode. After the prefix, the cells are cut into strips five rows high, and each column of a strip is
 * one digit in base 32 with the top row as its lowest bit.
 */
public final class Apgcode {
    private static final int STRIP_HEIGHT = 5;
    private static final int COLUMN_VALUES = 1 << STRIP_HEIGHT;

    private Apgcode() {}

    /** @param code such as {@code xq4_153} */
    public static Pattern decode(String code) throws LifeException {
        PatternBuilder cells = new PatternBuilder();
        long x = 0;
        long top = 0;
        for (int at = code.indexOf('_') + 1; at < code.length(); at++) {
            switch (code.charAt(at)) {
                case 'w' -> x += 2;
                case 'x' -> x += 3;
                case 'y' -> x += 4 + digit(code, ++at, Character.MAX_RADIX);
                case 'z' -> {
                    x = 0;
                    top += STRIP_HEIGHT;
                }
                default -> {
                    int column = digit(code, at, COLUMN_VALUES);
                    for (int row = 0; row < STRIP_HEIGHT; row++) {
                        cells.set(x, top + row, column >> row & 1);
                    }
                    x++;
                }
            }
        }
        return cells.build();
    }

    private static int digit(String code, int at, int radix) throws LifeException {
        int digit = at < code.length() ? Character.digit(code.charAt(at), radix) : -1;
        if (digit < 0) {
            throw new LifeException("the apgcode needs a digit or a letter at character " + (at + 1));
        }
        return digit;
    }
}
