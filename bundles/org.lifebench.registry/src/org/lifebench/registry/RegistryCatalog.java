package org.lifebench.registry;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Catalog;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.Engine;
import org.lifebench.core.spi.Extra;
import org.lifebench.core.spi.PatternReader;
import org.lifebench.core.spi.PatternWriter;
import org.lifebench.core.spi.RuleFamily;

/** The catalog of what is contributed to an extension registry at the time when it is made. */
public final class RegistryCatalog implements Catalog {
    private static final String NAMESPACE = "org.lifebench.registry.";

    private final List<Contribution<RuleFamily>> ruleFamilies;
    private final List<Contribution<PatternReader>> readers;
    private final List<Contribution<PatternWriter>> writers;
    private final List<Contribution<Engine>> engines;
    private final List<Extra> missingExtras;

    /** @param log hears of every fault of a plug-in, from any thread */
    public RegistryCatalog(IExtensionRegistry registry, Consumer<LifeException> log) {
        ruleFamilies = new ExtensionLoader(registry, NAMESPACE + "ruleFamilies", log, "class")
                .contributions("class", RuleFamily.class);
        ExtensionLoader formats = new ExtensionLoader(registry, NAMESPACE + "formats", log, "reader", "writer");
        readers = formats.contributions("reader", PatternReader.class);
        writers = formats.contributions("writer", PatternWriter.class);
        engines =
                new ExtensionLoader(registry, NAMESPACE + "engines", log, "class").contributions("class", Engine.class);
        missingExtras = extras(registry).stream()
                .filter(extra -> registry.getExtensions(extra.bundle()).length == 0)
                .toList();
    }

    /** All that come with the product, installed or not. */
    public static List<Extra> extras(IExtensionRegistry registry) {
        return Stream.of(registry.getConfigurationElementsFor(NAMESPACE + "extras"))
                .filter(it -> Stream.of("id", "name", "description", "bundle")
                        .allMatch(name -> it.getAttribute(name) != null))
                .map(it -> new Extra(
                        it.getAttribute("id"),
                        it.getAttribute("name"),
                        it.getAttribute("description"),
                        it.getAttribute("bundle"),
                        Optional.ofNullable(it.getAttribute("rules")),
                        Optional.ofNullable(it.getAttribute("signature"))))
                .toList();
    }

    @Override
    public List<Extra> missingExtras() {
        return missingExtras;
    }

    @Override
    public List<Contribution<RuleFamily>> ruleFamilies() {
        return ruleFamilies;
    }

    @Override
    public List<Contribution<PatternReader>> readers() {
        return readers;
    }

    @Override
    public List<Contribution<PatternWriter>> writers() {
        return writers;
    }

    @Override
    public List<Contribution<Engine>> engines() {
        return engines;
    }
}
