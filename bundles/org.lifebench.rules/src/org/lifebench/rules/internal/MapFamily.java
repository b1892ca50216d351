package org.lifebench.rules.internal;

import java.util.List;
import java.util.Optional;
import org.lifebench.core.Rule;
import org.lifebench.core.RuleException;
import org.lifebench.core.TableRule;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.NamedRule;
import org.lifebench.core.spi.RuleFamily;

/** Any two-state table, written out in full: MAPDhsddw. */
public final class MapFamily implements RuleFamily {
    @Override
    public boolean recognises(String text, Context context) {
        return MapCode.looksLike(text);
    }

    @Override
    public Rule parse(String text, Context context) throws RuleException {
        MapCode code = MapCode.parse(text, false);
        return code.neighbourhood().rule(code.text(), code.transitions(), 2);
    }

    @Override
    public Optional<String> portableSpelling(TableRule rule) {
        return rule.states() == 2 ? Optional.of(MapCode.of(rule).text()) : Optional.empty();
    }

    @Override
    public List<NamedRule> namedRules() {
        return NamedRules.of("map");
    }
}
