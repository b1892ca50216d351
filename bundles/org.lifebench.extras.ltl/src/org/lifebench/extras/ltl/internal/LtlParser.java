package org.lifebench.extras.ltl.internal;

import org.lifebench.core.Rule;
import org.lifebench.core.RuleException;

/** One reading of a rule's text. Case and spaces are free. */
final class LtlParser {
    private static final int BEYOND_EVERY_LIMIT = 100_000_000;

    private final String text;
    private int at;

    /** A number and its place, since a count can be judged only when the shape is known. */
    private record Numeral(int value, int offset) {}

    private LtlParser(String text) {
        this.text = text;
    }

    static LtlRule parse(String text) throws RuleException {
        LtlParser parser = new LtlParser(text);
        LtlRule rule = parser.take('R') ? parser.lettered() : parser.fiveNumbers();
        parser.skipSpaces();
        if (parser.at < text.length()) {
            throw new RuleException(text, parser.at, "the rule should end here");
        }
        return rule;
    }

    private LtlRule lettered() throws RuleException {
        int radius = radius();
        int states = Math.max(2, within(after(",C"), 0, Rule.MAX_STATES, "the number of states"));
        int centre = within(after(",M"), 0, 1, "M");
        Numeral leastSurvival = after(",S");
        Numeral mostSurvival = after("..");
        Numeral leastBirth = after(",B");
        Numeral mostBirth = after("..");
        expect(",N");
        Shape shape = shape();
        int cells = shape.size(radius) - 1 + centre;
        return new LtlRule(
                radius,
                states,
                centre == 1,
                range(leastSurvival, mostSurvival, cells),
                range(leastBirth, mostBirth, cells),
                shape);
    }

    /** Kellie Evans's notation: radius, birth range, survival range, over a square with its centre. */
    private LtlRule fiveNumbers() throws RuleException {
        int radius = radius();
        int cells = Shape.SQUARE.size(radius);
        Range birth = range(after(","), after(","), cells);
        Range survival = range(after(","), after(","), cells);
        return new LtlRule(radius, 2, true, survival, birth, Shape.SQUARE);
    }

    private int radius() throws RuleException {
        return within(numeral(), 1, LtlRule.MAX_RADIUS, "the radius");
    }

    private Shape shape() throws RuleException {
        for (Shape shape : Shape.values()) {
            if (take(shape.letter)) {
                return shape;
            }
        }
        throw new RuleException(text, at, "the neighbourhood is NM, NN or NC");
    }

    private Range range(Numeral least, Numeral most, int cells) throws RuleException {
        return new Range(
                within(least, 0, cells, "a count in this neighbourhood"),
                within(most, least.value(), cells, "the end of this range"));
    }

    private int within(Numeral numeral, int lowest, int highest, String what) throws RuleException {
        if (numeral.value() < lowest || numeral.value() > highest) {
            throw new RuleException(text, numeral.offset(), what + " is from " + lowest + " to " + highest);
        }
        return numeral.value();
    }

    private Numeral after(String prefix) throws RuleException {
        expect(prefix);
        return numeral();
    }

    private Numeral numeral() throws RuleException {
        skipSpaces();
        int start = at;
        int value = 0;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            value = Math.min(BEYOND_EVERY_LIMIT, value * 10 + text.charAt(at++) - '0');
        }
        if (at == start) {
            throw new RuleException(text, at, "a number is missing");
        }
        return new Numeral(value, start);
    }

    private void expect(String expected) throws RuleException {
        for (int index = 0; index < expected.length(); index++) {
            if (!take(expected.charAt(index))) {
                throw new RuleException(text, at, "expected \"" + expected.substring(index) + "\"");
            }
        }
    }

    private boolean take(char expected) {
        skipSpaces();
        boolean found = at < text.length() && Character.toUpperCase(text.charAt(at)) == expected;
        at += found ? 1 : 0;
        return found;
    }

    private void skipSpaces() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
    }
}
