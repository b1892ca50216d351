package org.lifebench.rules.internal;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.lifebench.core.RuleException;
import org.lifebench.core.Transitions;
import org.lifebench.core.support.Neighbourhood;

/** Reads two lists of neighbour counts. The letters B and S say which is which; with neither, survival is first. */
final class BirthSurvivalParser {
    private static final char UNMARKED = 0;

    private final String text;
    private final int end;
    private final Neighbourhood neighbourhood;
    private int at;

    /** Reads the text before {@code end}. */
    BirthSurvivalParser(String text, int end, Neighbourhood neighbourhood) {
        this.text = text;
        this.end = end;
        this.neighbourhood = neighbourhood;
    }

    BirthSurvival parse() throws RuleException {
        char firstMark = mark();
        BitSet first = list();
        boolean separated = peek() == '/' || peek() == '_';
        at += separated ? 1 : 0;
        char secondMark = mark();
        if (secondMark != UNMARKED && secondMark == firstMark) {
            throw new RuleException(text, at - 1, "'" + text.charAt(at - 1) + "' is given twice");
        }
        BitSet second = list();
        if (at < end) {
            throw new RuleException(text, at, "'" + text.charAt(at) + "' does not belong here");
        }
        if (!separated && firstMark == UNMARKED && secondMark == UNMARKED) {
            throw new RuleException(text, end, "a rule needs both its lists, as in B3/S23");
        }
        boolean birthFirst = firstMark == 'b' || secondMark == 's';
        return new BirthSurvival(
                new Transitions(block -> ((block & Transitions.CENTRE) == 0 == birthFirst ? first : second)
                        .get(block & neighbourhood.mask)),
                neighbourhood);
    }

    private char mark() {
        char next = peek();
        if (next != 'b' && next != 's') {
            return UNMARKED;
        }
        at++;
        return next;
    }

    /** The blocks, without their centres, that one list names. As in Golly, the letters of a count that is repeated add up. */
    private BitSet list() throws RuleException {
        Map<Integer, String> lettersByCount = new HashMap<>();
        Map<Integer, Boolean> negatedByCount = new HashMap<>();
        while (peek() >= '0' && peek() <= '9') {
            int count = peek() - '0';
            int start = at;
            if (count > neighbourhood.size()) {
                throw new RuleException(
                        text,
                        at,
                        "'" + count + "' is more than the " + neighbourhood.size() + " neighbours of the "
                                + neighbourhood.label + " neighbourhood");
            }
            at++;
            boolean negated = peek() == '-';
            at += negated ? 1 : 0;
            String letters = letters(count);
            if (!letters.isEmpty()
                    && !negatedByCount.computeIfAbsent(count, _ -> negated).equals(negated)) {
                throw new RuleException(text, start, "'" + count + "' is given letters both with and without a '-'");
            }
            lettersByCount.merge(count, letters, String::concat);
        }
        BitSet blocks = new BitSet();
        for (int block : neighbourhood.blocks()) {
            int count = Integer.bitCount(block);
            if (lettersByCount.get(count) instanceof String letters) {
                blocks.set(
                        block,
                        letters.isEmpty()
                                || letters.indexOf(Hensel.letterOf(block)) >= 0
                                        != negatedByCount.getOrDefault(count, false));
            }
        }
        return blocks;
    }

    private String letters(int count) throws RuleException {
        StringBuilder letters = new StringBuilder();
        while (Character.isLetter(peek()) && peek() != 'b' && peek() != 's') {
            if (neighbourhood != Neighbourhood.MOORE) {
                throw new RuleException(text, at, "letters such as '" + peek() + "' need the Moore neighbourhood");
            }
            String allowed = Hensel.letters(count);
            if (allowed.indexOf(peek()) < 0) {
                throw new RuleException(
                        text,
                        at,
                        "the letter '" + peek() + "' cannot follow " + count + ", which takes "
                                + (allowed.isEmpty() ? "none" : allowed));
            }
            letters.append(peek());
            at++;
        }
        return letters.toString();
    }

    /** The next character that is not a space, in lower case. */
    private char peek() {
        while (at < end && text.charAt(at) == ' ') {
            at++;
        }
        return at < end ? Character.toLowerCase(text.charAt(at)) : ' ';
    }
}
