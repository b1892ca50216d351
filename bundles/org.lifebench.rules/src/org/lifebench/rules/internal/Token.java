package org.lifebench.rules.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.lifebench.core.Rule;
import org.lifebench.core.RuleException;

/**
 * One of the comma-separated parts of an MCell rule.
 *
 * @param word in upper case and without spaces
 * @param offset where it starts in the rule
 */
record Token(String rule, String word, int offset) {
    static List<Token> split(String rule) {
        List<Token> tokens = new ArrayList<>();
        int offset = 0;
        for (String part : rule.split(",")) {
            if (!part.isBlank()) {
                int indent = part.length() - part.stripLeading().length();
                tokens.add(new Token(rule, part.replaceAll("\\s", "").toUpperCase(Locale.ROOT), offset + indent));
            }
            offset += part.length() + 1;
        }
        return tokens;
    }

    /** The integer that follows the first {@code keyLength} characters. */
    int number(int keyLength, int lowest, int highest) throws RuleException {
        String digits = word.substring(keyLength);
        long number = digits.matches("-?[0-9]{1,9}") ? Long.parseLong(digits) : Long.MAX_VALUE;
        if (number < lowest || number > highest) {
            throw new RuleException(
                    rule,
                    offset + keyLength,
                    word.substring(0, keyLength) + " takes a number from " + lowest + " to " + highest);
        }
        return (int) number;
    }

    /** MCell writes 0 for two states. */
    int states(int keyLength) throws RuleException {
        return Math.max(2, number(keyLength, 0, Rule.MAX_STATES));
    }

    RuleException fault(String reason) {
        return new RuleException(rule, offset, reason);
    }
}
