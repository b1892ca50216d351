package org.lifebench.rules.internal;

import org.lifebench.core.Transitions;

/** Alan Hensel's letters for the arrangements of a given number of live neighbours, up to rotation and reflection. */
final class Hensel {
    private static final String[] LETTERS = {"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"};

    /** One block for each letter above. Five to seven neighbours take the letter of their complement. */
    private static final int[][] EXAMPLES = {
        {},
        {0b100_000_000, 0b010_000_000},
        {0b110_000_000, 0b101_000_000, 0b010_100_000, 0b010_000_010, 0b100_001_000, 0b100_000_001},
        {
            0b110_100_000, 0b101_000_100, 0b010_101_000, 0b111_000_000, 0b110_001_000,
            0b100_001_010, 0b110_000_100, 0b110_000_001, 0b110_000_010, 0b101_000_010
        },
        {
            0b111_100_000,
            0b101_000_101,
            0b010_101_010,
            0b110_000_110,
            0b110_001_010,
            0b110_001_100,
            0b111_000_100,
            0b110_100_001,
            0b110_101_000,
            0b111_000_010,
            0b110_001_001,
            0b110_000_101,
            0b110_000_011
        }
    };

    private static final char[] LETTER_OF_BLOCK = letterEveryBlock();

    private Hensel() {}

    /** In alphabetical order; none for 0 and 8. */
    static String letters(int count) {
        return LETTERS[Math.min(count, 8 - count)];
    }

    static boolean isLetter(char character) {
        return LETTERS[4].indexOf(Character.toLowerCase(character)) >= 0;
    }

    static char letterOf(int block) {
        return LETTER_OF_BLOCK[block & Transitions.MOORE];
    }

    static int example(int count, char letter) {
        int block = EXAMPLES[Math.min(count, 8 - count)][letters(count).indexOf(letter)];
        return count <= 4 ? block : block ^ Transitions.MOORE;
    }

    private static char[] letterEveryBlock() {
        char[] letters = new char[Transitions.BLOCKS];
        for (int count = 1; count < 8; count++) {
            for (char letter : letters(count).toCharArray()) {
                int block = example(count, letter);
                for (int turn = 0; turn < 4; turn++) {
                    block = Transitions.rotate(block);
                    letters[block] = letter;
                    letters[Transitions.mirror(block)] = letter;
                }
            }
        }
        return letters;
    }
}
