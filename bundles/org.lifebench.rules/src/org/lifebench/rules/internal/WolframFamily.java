package org.lifebench.rules.internal;

import java.util.List;
import java.util.Optional;
import org.lifebench.core.Rule;
import org.lifebench.core.RuleException;
import org.lifebench.core.TableRule;
import org.lifebench.core.Transitions;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.NamedRule;
import org.lifebench.core.spi.RuleFamily;

/** Elementary one-dimensional rules: W110. Live cells stay, and each row breeds the row below it. */
public final class WolframFamily implements RuleFamily {
    private static final int ROW_ABOVE_SHIFT = 6;

    @Override
    public boolean recognises(String text, Context context) {
        return text.matches("[Ww][0-9]+");
    }

    @Override
    public Rule parse(String text, Context context) throws RuleException {
        int number = text.length() > 4 ? -1 : Integer.parseInt(text.substring(1));
        if (number < 0 || number > 254 || number % 2 == 1) {
            throw new RuleException(text, 1, "a Wolfram rule is an even number from 0 to 254");
        }
        return new TableRule("W" + number, transitions(number), 2, false);
    }

    @Override
    public Optional<String> portableSpelling(TableRule rule) {
        int number = 0;
        for (int above = 1; above < 8; above++) {
            number |= rule.transitions().isAlive(above << ROW_ABOVE_SHIFT) ? 1 << above : 0;
        }
        boolean same = rule.states() == 2 && rule.transitions().equals(transitions(number));
        return same ? Optional.of("W" + number) : Optional.empty();
    }

    private static Transitions transitions(int number) {
        return new Transitions(
                block -> (block & Transitions.CENTRE) != 0 || (number >> (block >> ROW_ABOVE_SHIFT) & 1) == 1);
    }

    @Override
    public List<NamedRule> namedRules() {
        return NamedRules.of("wolfram");
    }
}
