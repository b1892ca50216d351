package org.lifebench.formats.internal.text;

/** The letters for states: A to X are 1 to 24, and each of ten prefixes adds a further 24. */
public enum RunAlphabet {
    RLE('p'),
    MCELL('a');

    private static final int LETTERS = 24;
    private static final int PREFIXES = 10;

    private final char firstPrefix;

    RunAlphabet(char firstPrefix) {
        this.firstPrefix = firstPrefix;
    }

    boolean isPrefix(char symbol) {
        return symbol >= firstPrefix && symbol < firstPrefix + PREFIXES;
    }

    /** @param prefix 0 for none */
    int state(char prefix, char letter) {
        return (prefix == 0 ? 0 : (prefix - firstPrefix + 1) * LETTERS) + letter - 'A' + 1;
    }

    /** The state of a symbol that is not a capital, or -1. Old RLE marks some live cells with the letters from p on. */
    int loneState(char symbol) {
        return switch (symbol) {
            case '.' -> 0;
            case 'b' -> this == RLE ? 0 : -1;
            default -> this == RLE && symbol >= 'o' && symbol <= 'z' ? 1 : -1;
        };
    }

    String symbol(int state, int states) {
        if (this == RLE && states == 2) {
            return state == 0 ? "b" : "o";
        }
        if (state == 0) {
            return ".";
        }
        String letter = String.valueOf((char) ('A' + (state - 1) % LETTERS));
        return state <= LETTERS ? letter : (char) (firstPrefix + (state - 1) / LETTERS - 1) + letter;
    }
}
