package org.lifebench.registry;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.lifebench.core.catalog.Declaration;
import org.lifebench.core.catalog.Declarations;

/** The declarations in Eclipse's extension registry. */
public record RegistryDeclarations(IExtensionRegistry registry) implements Declarations {
    @Override
    public List<Declaration> of(String point) {
        return Stream.of(registry.getConfigurationElementsFor(point))
                .map(element -> new Declaration(
                        point,
                        element.getContributor().getName(),
                        attributesOf(element),
                        element::createExecutableExtension))
                .toList();
    }

    private static Map<String, String> attributesOf(IConfigurationElement element) {
        return Stream.of(element.getAttributeNames())
                .collect(Collectors.toUnmodifiableMap(name -> name, name -> element.getAttribute(name)));
    }

    @Override
    public boolean hasBundle(String name) {
        return registry.getExtensions(name).length > 0;
    }
}
