package org.lifebench.rules.internal;

import java.util.List;
import java.util.Optional;
import org.lifebench.core.Rule;
import org.lifebench.core.RuleException;
import org.lifebench.core.TableRule;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.NamedRule;
import org.lifebench.core.spi.RuleFamily;

/** Rules in Hensel's notation, where letters tell the arrangements of a count apart: B2-a/S12. */
public final class IsotropicFamily implements RuleFamily {
    @Override
    public boolean recognises(String text, Context context) {
        return BirthSurvival.looksLike(text) && text.chars().anyMatch(it -> Hensel.isLetter((char) it));
    }

    @Override
    public Rule parse(String text, Context context) throws RuleException {
        return BirthSurvival.parse(text).rule();
    }

    @Override
    public Optional<String> portableSpelling(TableRule rule) {
        return BirthSurvival.of(rule.transitions())
                .filter(lists -> rule.states() == 2 && lists.needsLetters())
                .map(BirthSurvival::text);
    }

    @Override
    public List<NamedRule> namedRules() {
        return NamedRules.of("isotropic");
    }
}
