package org.lifebench.extras.ruletables.internal;

import org.lifebench.core.LifeException;

/**
 * A line of a rule file that is not blank, without its comment or the spaces round it.
 *
 * @param origin the file, as messages name it
 * @param number counted from 1
 */
record Line(String origin, int number, String text) {
    private static final int LONGEST_QUOTE = 40;

    String locate(String remark) {
        return origin + ", line " + number + ": " + remark;
    }

    LifeException fault(String reason) {
        return new LifeException(locate(reason));
    }

    static String quote(String word) {
        return "\"" + (word.length() > LONGEST_QUOTE ? word.substring(0, LONGEST_QUOTE) + "..." : word) + "\"";
    }

    static boolean isNumber(String word) {
        return !word.isEmpty() && word.length() < 10 && word.chars().allMatch(it -> it >= '0' && it <= '9');
    }

    int integer(String word, int lowest, int highest, String what) throws LifeException {
        int value = isNumber(word) ? Integer.parseInt(word) : -1;
        if (value < lowest || value > highest) {
            throw fault(what + " is from " + lowest + " to " + highest + ", not " + quote(word));
        }
        return value;
    }

    String[] words() {
        return text.replace('\t', ' ').replaceAll("  +", " ").split(" ");
    }
}
