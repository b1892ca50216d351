package org.lifebench.extras.ltl.internal;

import java.util.HexFormat;
import org.lifebench.core.RuleException;

/** A place in a rule's text, and the small things that can be read there. Case and spaces are free. */
final class RuleText {
    private static final int BEYOND_EVERY_LIMIT = 100_000_000;

    /** A number and its place, since a sum can be judged only when the mask is known. */
    record Numeral(int value, int offset) {}

    private final String text;
    private int at;

    RuleText(String text) {
        this.text = text;
    }

    RuleException fault(String reason) {
        return new RuleException(text, at, reason);
    }

    boolean isAtEnd() {
        return peek() == 0;
    }

    /** The next character, in upper case; 0 past the end. */
    char peek() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at < text.length() ? Character.toUpperCase(text.charAt(at)) : 0;
    }

    boolean isAtDigit() {
        return peek() >= '0' && peek() <= '9';
    }

    boolean take(char expected) {
        boolean found = peek() == expected;
        at += found ? 1 : 0;
        return found;
    }

    void expect(String expected) throws RuleException {
        for (int index = 0; index < expected.length(); index++) {
            if (!take(expected.charAt(index))) {
                throw fault("expected \"" + expected.substring(index) + "\"");
            }
        }
    }

    Numeral after(String prefix) throws RuleException {
        expect(prefix);
        if (!isAtDigit()) {
            throw fault("a number is missing");
        }
        int start = at;
        int value = 0;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            value = Math.min(BEYOND_EVERY_LIMIT, value * 10 + text.charAt(at++) - '0');
        }
        return new Numeral(value, start);
    }

    int within(Numeral numeral, int lowest, long highest, String what) throws RuleException {
        if (numeral.value() < lowest || numeral.value() > highest) {
            throw new RuleException(text, numeral.offset(), what + " is from " + lowest + " to " + highest);
        }
        return numeral.value();
    }

    /** In upper case. */
    String hexadecimalDigits() {
        StringBuilder digits = new StringBuilder();
        for (char next = peek(); HexFormat.isHexDigit(next); next = peek()) {
            digits.append(next);
            at++;
        }
        return digits.toString();
    }
}
