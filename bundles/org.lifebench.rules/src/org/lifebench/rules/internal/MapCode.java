package org.lifebench.rules.internal;

import java.util.Base64;
import java.util.Optional;
import org.lifebench.core.RuleException;
import org.lifebench.core.TableRule;
import org.lifebench.core.Transitions;
import org.lifebench.core.support.Neighbourhood;

/**
 * A whole table in base64, the first outcome in the top bit. Its length tells the neighbourhood.
 *
 * @param multiState whether it is part of a rule with more states, such as Generations or History, for which Golly orders a hexagon's cells differently
 */
public record MapCode(Transitions transitions, Neighbourhood neighbourhood, boolean multiState) {
    private static final String PREFIX = "MAP";

    public static boolean looksLike(String text) {
        return text.startsWith(PREFIX) || text.regionMatches(true, 0, PREFIX, 0, PREFIX.length()) && isWhole(text);
    }

    /** Whether the text is as long as some table. */
    public static boolean isWhole(String text) {
        return neighbourhoodOf(text).isPresent();
    }

    static MapCode of(TableRule rule) {
        return new MapCode(rule.transitions(), Neighbourhood.seenBy(rule.transitions()), rule.states() > 2);
    }

    public static MapCode parse(String text, boolean multiState) throws RuleException {
        String digits = digits(text);
        for (int i = 0; i < digits.length(); i++) {
            char digit = digits.charAt(i);
            if (digit > 'z' || !Character.isLetterOrDigit(digit) && digit != '+' && digit != '/') {
                throw new RuleException(text, PREFIX.length() + i, "'" + digit + "' is not a base64 character");
            }
        }
        Neighbourhood neighbourhood = neighbourhoodOf(text)
                .orElseThrow(() -> new RuleException(
                        text, text.length(), "MAP takes 86, 22 or 6 characters, not " + digits.length()));
        byte[] bits = Base64.getDecoder().decode(digits);
        return new MapCode(
                new Transitions(block -> {
                    int index = index(block, neighbourhood, multiState);
                    return (bits[index / 8] << index % 8 & 0x80) != 0;
                }),
                neighbourhood,
                multiState);
    }

    public String text() {
        byte[] bits = new byte[outcomes(neighbourhood) / 8];
        for (int block = 0; block < Transitions.BLOCKS; block++) {
            if (transitions.isAlive(block)) {
                int index = index(block, neighbourhood, multiState);
                bits[index / 8] |= (byte) (0x80 >> index % 8);
            }
        }
        return PREFIX + Base64.getEncoder().withoutPadding().encodeToString(bits);
    }

    /** Cells count in reading order, the first highest. In a two-state hexagon Golly swaps the top and bottom rows. */
    private static int index(int block, Neighbourhood neighbourhood, boolean multiState) {
        int index = Integer.compress(block, neighbourhood.mask | Transitions.CENTRE);
        return neighbourhood == Neighbourhood.HEXAGONAL && !multiState
                ? (index & 0b11) << 5 | index & 0b11100 | index >> 5
                : index;
    }

    private static String digits(String text) {
        return text.substring(Math.min(PREFIX.length(), text.length())).replaceFirst("==$", "");
    }

    public static Optional<Neighbourhood> neighbourhoodOf(String text) {
        return Neighbourhood.smallestFirst().stream()
                .filter(it -> Math.ceilDiv(outcomes(it), 6) == digits(text).length())
                .findFirst();
    }

    private static int outcomes(Neighbourhood neighbourhood) {
        return 2 << neighbourhood.size();
    }
}
