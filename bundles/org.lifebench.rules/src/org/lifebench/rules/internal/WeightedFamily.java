package org.lifebench.rules.internal;

import java.util.BitSet;
import java.util.List;
import org.lifebench.core.Rule;
import org.lifebench.core.RuleException;
import org.lifebench.core.TableRule;
import org.lifebench.core.Transitions;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.NamedRule;
import org.lifebench.core.spi.RuleFamily;

/** MCell's Weighted Life: nine weights, and the sums that give birth and survival. ClassPad puts a W in front. */
public final class WeightedFamily implements RuleFamily {
    /** From the lowest bit of a block's number to the highest. */
    private static final List<String> POSITIONS = List.of("SE", "SS", "SW", "EE", "ME", "WW", "NE", "NN", "NW");

    private static final int MAX_WEIGHT = 256;
    private static final int MAX_SUM = 2048;

    @Override
    public boolean recognises(String text, Context context) {
        return text.matches("(?is)(W|.*,\\s*)?(" + String.join("|", POSITIONS) + "|HI|RS|RB)\\s*-?[0-9].*");
    }

    @Override
    public Rule parse(String text, Context context) throws RuleException {
        int[] weights = {1, 1, 1, 1, 0, 1, 1, 1, 1};
        BitSet birth = new BitSet();
        BitSet survival = new BitSet();
        int states = 2;
        for (Token written : Token.split(text)) {
            Token token = withoutClassPadMark(written);
            String key = token.word().substring(0, Math.min(2, token.word().length()));
            switch (key) {
                case "HI" -> states = token.states(2);
                case "RB" -> birth.set(token.number(2, 0, MAX_SUM));
                case "RS" -> survival.set(token.number(2, 0, MAX_SUM));
                default -> {
                    if (!POSITIONS.contains(key)) {
                        throw token.fault("\"" + token.word() + "\" is not a weight, HI, RS or RB");
                    }
                    weights[POSITIONS.indexOf(key)] = token.number(2, -MAX_WEIGHT, MAX_WEIGHT);
                }
            }
        }
        if (birth.get(0)) {
            context.warn("RB0 is dropped from the rule, as MCell drops it");
            birth.clear(0);
        }
        Transitions transitions = new Transitions(
                block -> ((block & Transitions.CENTRE) == 0 ? birth : survival).get(sum(weights, block)));
        return new TableRule(text, transitions, states, false);
    }

    /** WW2 is a weight with no mark; WWW2 has one. */
    private static Token withoutClassPadMark(Token token) {
        boolean marked = token.offset() == 0 && token.word().matches("W[A-Z]{2}.*");
        return marked ? new Token(token.rule(), token.word().substring(1), 1) : token;
    }

    /** MCell counts a negative sum as 0. */
    private static int sum(int[] weights, int block) {
        int sum = 0;
        for (int bit = 0; bit < weights.length; bit++) {
            sum += weights[bit] * (block >> bit & 1);
        }
        return Math.max(sum, 0);
    }

    @Override
    public List<NamedRule> namedRules() {
        return NamedRules.of("weighted");
    }
}
