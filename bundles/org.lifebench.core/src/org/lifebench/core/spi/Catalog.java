package org.lifebench.core.spi;

import java.util.List;

/** The installed contributions. Each list is sorted by priority, highest first, and then by id. Any thread may call it. */
public interface Catalog {
    <T> List<Contribution<T>> contributions(ExtensionPoint<T> point);

    /** All that come with the product, installed or not. */
    List<Extra> extras();

    /** Those that are not installed, so that a refusal can name the one that is needed. */
    List<Extra> missingExtras();

    /** What has gone wrong in any plug-in so far, each once. */
    List<PluginException> faults();

    default List<Contribution<RuleFamily>> ruleFamilies() {
        return contributions(ExtensionPoint.RULE_FAMILIES);
    }

    default List<Contribution<PatternReader>> readers() {
        return contributions(ExtensionPoint.READERS);
    }

    default List<Contribution<PatternWriter>> writers() {
        return contributions(ExtensionPoint.WRITERS);
    }

    default List<Contribution<Engine>> engines() {
        return contributions(ExtensionPoint.ENGINES);
    }
}
