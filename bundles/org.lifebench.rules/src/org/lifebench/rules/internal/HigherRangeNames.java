package org.lifebench.rules.internal;

import java.util.List;
import org.lifebench.core.Rule;
import org.lifebench.core.RuleException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.NamedRule;
import org.lifebench.core.spi.RuleFamily;

/** The names of rules that only an extra runs. They are known without it, so that a file which uses one is offered that extra. */
public final class HigherRangeNames implements RuleFamily {
    @Override
    public boolean recognises(String text, Context context) {
        return false;
    }

    @Override
    public Rule parse(String text, Context context) throws RuleException {
        throw new RuleException(text, 0, "this family has names and no notation");
    }

    @Override
    public List<NamedRule> namedRules() {
        return NamedRules.of("higher-range");
    }
}
