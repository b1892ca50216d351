package org.lifebench.core.spi;

import java.util.List;
import org.lifebench.core.LifeException;
import org.lifebench.core.RuleSource;

/** The content is a rule with no pattern, which the workbench can install. */
public final class RuleAloneException extends LifeException {
    private final transient List<RuleSource> sources;

    /** @param sources at least one */
    public RuleAloneException(List<RuleSource> sources) {
        super("this is the rule " + sources.getFirst().ruleName() + ", with no pattern");
        this.sources = List.copyOf(sources);
    }

    public List<RuleSource> sources() {
        return sources;
    }
}
