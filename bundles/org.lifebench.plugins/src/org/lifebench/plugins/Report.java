package org.lifebench.plugins;

import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.core.runtime.Platform;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Catalog;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.Extra;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/**
 * What there is to say about an extra or an installed plug-in.
 *
 * @param bundle its first
 * @param loaded whether this process has it, which after most changes is not so until the next start
 * @param addsRules whether boards may depend on it
 */
public record Report(
        String id,
        String name,
        String bundle,
        String description,
        boolean installed,
        boolean loaded,
        boolean addsRules,
        List<String> contributions,
        List<String> faults) {
    /**
     * The extras, and then the rest. It creates the contributions of the catalog, so that broken ones show.
     *
     *
     */
    public static List<Report> all(Installer installer, IExtensionRegistry registry, Catalog catalog)
            throws LifeException {
        List<Plugin> plugins = installer.folder().read();
        Stream.of(catalog.ruleFamilies(), catalog.readers(), catalog.writers(), catalog.engines())
                .<Contribution<?>>flatMap(List::stream)
                .filter(it -> plugins.stream()
                        .anyMatch(plugin -> plugin.has(it.descriptor().bundle())))
                .forEach(it -> it.probe(_ -> true));
        Map<String, Report> reports = new LinkedHashMap<>();
        for (Extra extra : installer.extras()) {
            reports.put(
                    extra.id(),
                    new Report(
                            extra.id(),
                            extra.name(),
                            extra.bundle(),
                            extra.description(),
                            false,
                            !catalog.missingExtras().contains(extra),
                            false,
                            List.of(),
                            List.of()));
        }
        for (Plugin plugin : plugins) {
            Report extra = reports.get(plugin.id());
            reports.put(
                    plugin.id(),
                    new Report(
                            plugin.id(),
                            plugin.name(),
                            plugin.jars().stream()
                                    .map(Plugin.Jar::bundle)
                                    .findFirst()
                                    .orElse(""),
                            extra != null
                                    ? extra.description()
                                    : plugin.jars().stream()
                                            .map(jar -> jar.bundle() + " " + jar.version())
                                            .collect(Collectors.joining(", ")),
                            true,
                            extra != null && extra.loaded()
                                    || plugin.jars().stream().allMatch(jar -> Platform.getBundle(jar.bundle()) != null),
                            catalog.ruleFamilies().stream()
                                    .anyMatch(it -> plugin.has(it.descriptor().bundle())),
                            plugin.jars().stream()
                                    .flatMap(jar -> contributionsOf(jar.bundle(), registry))
                                    .toList(),
                            plugin.jars().stream()
                                    .flatMap(jar -> faultsOf(jar, installer.folder(), catalog))
                                    .toList()));
        }
        return List.copyOf(reports.values());
    }

    private static Stream<String> contributionsOf(String bundle, IExtensionRegistry registry) {
        return Stream.of(registry.getExtensions(bundle))
                .flatMap(extension -> Stream.of(extension.getConfigurationElements()))
                .filter(element -> element.getAttribute("id") != null)
                .map(element ->
                        element.getName().replaceAll("(?<=[a-z])(?=[A-Z])", " ").toLowerCase(Locale.ROOT) + " "
                                + element.getAttribute("id"));
    }

    private static Stream<String> faultsOf(Plugin.Jar jar, PluginFolder folder, Catalog catalog) {
        if (!Files.exists(folder.folder().resolve(jar.file()))) {
            return Stream.of("its jar is missing: " + jar.file());
        }
        boolean unresolved = Stream.of(FrameworkUtil.getBundle(Platform.class)
                        .getBundleContext()
                        .getBundles())
                .anyMatch(it -> jar.bundle().equals(it.getSymbolicName()) && it.getState() == Bundle.INSTALLED);
        return unresolved
                ? Stream.of(jar.bundle() + " needs a bundle or package that is not installed")
                : catalog.faults().stream()
                        .filter(fault -> fault.bundle().equals(jar.bundle()))
                        .map(LifeException::describe);
    }
}
