package org.lifebench.core.spi;

import java.util.List;

/** The installed contributions. Each list is sorted by priority, highest first, and then by id. */
public interface Catalog {
    List<Contribution<RuleFamily>> ruleFamilies();

    List<Contribution<PatternReader>> readers();

    List<Contribution<PatternWriter>> writers();

    List<Contribution<Engine>> engines();

    /** Those that are not installed, so that a refusal can name the one that is needed. */
    default List<Extra> missingExtras() {
        return List.of();
    }
}
