package org.lifebench.cli.internal;

import java.util.List;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Catalog;
import org.lifebench.core.spi.Contribution;
import org.lifebench.library.PatternCollection;
import org.lifebench.registry.ExtensionLoader;
import org.lifebench.registry.RegistryCatalog;

/** What is installed, as the commands see it. */
public record Product(String version, IExtensionRegistry registry, Catalog catalog, Consumer<LifeException> log) {
    /** @param log hears of every fault of a plug-in */
    public Product(String version, IExtensionRegistry registry, Consumer<LifeException> log) {
        this(version, registry, new RegistryCatalog(registry, log), log);
    }

    List<Contribution<PatternCollection>> collections() {
        return new ExtensionLoader(registry, PatternCollection.POINT, log, "class")
                .contributions("class", PatternCollection.class);
    }
}
