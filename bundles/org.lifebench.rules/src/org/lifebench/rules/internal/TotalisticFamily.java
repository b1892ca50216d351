package org.lifebench.rules.internal;

import java.util.List;
import java.util.Optional;
import org.lifebench.core.Rule;
import org.lifebench.core.RuleException;
import org.lifebench.core.TableRule;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.NamedRule;
import org.lifebench.core.spi.RuleFamily;

/** Outer-totalistic rules, in which only the number of live neighbours matters: B3/S23, 23/3, B2/S34H. */
public final class TotalisticFamily implements RuleFamily {
    @Override
    public boolean recognises(String text, Context context) {
        return BirthSurvival.looksLike(text);
    }

    @Override
    public Rule parse(String text, Context context) throws RuleException {
        return BirthSurvival.parse(text).rule();
    }

    @Override
    public Optional<String> portableSpelling(TableRule rule) {
        return BirthSurvival.of(rule.transitions())
                .filter(lists -> rule.states() == 2 && !lists.needsLetters())
                .map(BirthSurvival::text);
    }

    @Override
    public List<NamedRule> namedRules() {
        return NamedRules.of("totalistic");
    }

    @Override
    public List<NamedRule> rivalMeanings() {
        return NamedRules.of("rival");
    }
}
