package org.lifebench.core.spi;

import java.util.List;

/** The installed contributions. Each list is sorted by priority, highest first, and then by id. */
public interface Catalog {
    List<Contribution<RuleFamily>> ruleFamilies();

    List<Contribution<PatternReader>> readers();

    List<Contribution<PatternWriter>> writers();

    List<Contribution<Engine>> engines();
}
