package org.lifebench.cli.internal;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Catalog;
import org.lifebench.core.spi.Contribution;
import org.lifebench.library.PatternCollection;
import org.lifebench.registry.ExtensionLoader;
import org.lifebench.registry.RegistryCatalog;

/** What is installed, as the commands see it. */
public record Product(
        String version, IExtensionRegistry registry, Catalog catalog, Consumer<LifeException> log, Set<String> faults) {
    /** @param complaints hears once of each fault of a plug-in */
    public static Product of(String version, IExtensionRegistry registry, Consumer<String> complaints) {
        Set<String> faults = ConcurrentHashMap.newKeySet();
        Consumer<LifeException> log = fault -> {
            if (faults.add(LifeException.describe(fault))) {
                complaints.accept(LifeException.describe(fault));
            }
        };
        return new Product(version, registry, new RegistryCatalog(registry, log), log, faults);
    }

    List<Contribution<PatternCollection>> collections() {
        return new ExtensionLoader(registry, PatternCollection.POINT, log, "class")
                .contributions("class", PatternCollection.class);
    }
}
