package org.lifebench.plugins;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Platform;
import org.lifebench.core.LifeException;
import org.lifebench.core.files.TemporaryFolder;
import org.lifebench.core.spi.CancelledException;
import org.lifebench.core.spi.Catalog;
import org.lifebench.core.spi.Extra;
import org.lifebench.plugins.internal.BundleJar;
import org.lifebench.plugins.internal.NamedClasses;
import org.lifebench.plugins.internal.TrialResolution;
import org.lifebench.plugins.internal.UpdateSite;
import org.lifebench.registry.LaunchArguments;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.Version;

/** Changes the user's plug-ins. What it does takes effect at the next start, or through {@link RunningBundles}. */
public final class Installer {
    public record Update(Plugin plugin, String installed, String offered) {
        public String summary() {
            return plugin.name() + " from " + installed + " to " + offered;
        }
    }

    private record Fetched(String id, String name, List<BundleJar> jars) {}

    private final PluginFolder folder;
    private final Path product;
    private final List<Extra> extras;

    public Installer(PluginFolder folder, Path product, List<Extra> extras) {
        this.folder = folder;
        this.product = product;
        this.extras = extras;
    }

    /** For the folders that the boot jar has named. */
    public static Installer standard(Catalog catalog) {
        return new Installer(
                new PluginFolder(LaunchArguments.userFolder().resolve("plugins")),
                LaunchArguments.productFolder(),
                catalog.extras());
    }

    public PluginFolder folder() {
        return folder;
    }

    public List<Extra> extras() {
        return extras;
    }

    /** For a caller that shows no progress, and so need not see Eclipse's types. */
    public List<Plugin> install(String subject) throws LifeException {
        return install(subject, new NullProgressMonitor());
    }

    /**
     * Installs all or nothing. A plug-in that is there already is replaced.
     *
     * @param source an extra's id; a jar; or an update site's folder, zip or address
     */
    public List<Plugin> install(String source, IProgressMonitor monitor) throws LifeException {
        return install(source, _ -> true, monitor);
    }

    /** Installs the updates of the plug-ins with wanted ids, for a caller that shows no progress. */
    public List<Update> updateAll(Predicate<String> wanted, Consumer<String> failures) throws LifeException {
        List<Update> updates = updates(wanted, failures, new NullProgressMonitor());
        for (Update update : updates) {
            update(update.plugin(), new NullProgressMonitor());
        }
        return updates;
    }

    /** Installs it again from where it came, without whatever else that place offers. */
    public void update(Plugin plugin, IProgressMonitor monitor) throws LifeException {
        install(plugin.source(), plugin.id()::equals, monitor);
    }

    /**
     * The plug-ins of which the place that they came from has a later version. Extras have none, since they come with the product.
     *
     * @param failures hears of each place that could not be looked at
     */
    public List<Update> updates(Predicate<String> wanted, Consumer<String> failures, IProgressMonitor monitor)
            throws LifeException {
        List<Update> updates = new ArrayList<>();
        for (Plugin plugin : folder.read()) {
            if (plugin.source().isEmpty() || !wanted.test(plugin.id())) {
                continue;
            }
            try (TemporaryFolder scratch = TemporaryFolder.create()) {
                fetch(plugin.source(), scratch.path(), monitor).stream()
                        .filter(it -> it.id().equals(plugin.id()))
                        .flatMap(it -> it.jars().stream())
                        .flatMap(offered -> plugin.jars().stream()
                                .filter(jar -> jar.bundle().equals(offered.name())
                                        && offered.manifest()
                                                        .getVersion()
                                                        .compareTo(Version.parseVersion(jar.version()))
                                                > 0)
                                .map(jar -> new Update(plugin, jar.version(), offered.version())))
                        .findFirst()
                        .ifPresent(updates::add);
            } catch (OperationCanceledException cancelled) {
                throw new CancelledException();
            } catch (CoreException | IOException | LifeException | IllegalArgumentException failure) {
                failures.accept(plugin.id() + " was not checked: " + LifeException.describe(failure));
            }
        }
        return updates;
    }

    private List<Plugin> install(String source, Predicate<String> wanted, IProgressMonitor monitor)
            throws LifeException {
        try (TemporaryFolder scratch = TemporaryFolder.create()) {
            List<Fetched> fetched = fetch(source, scratch.path(), monitor).stream()
                    .filter(it -> wanted.test(it.id()))
                    .toList();
            String origin = extras.stream().anyMatch(it -> it.id().equals(source))
                    ? ""
                    : Plugin.isAddress(source)
                            ? source
                            : Path.of(source).toAbsolutePath().normalize().toString();
            List<Plugin> added = new ArrayList<>();
            folder.change(plugins -> {
                plugins.removeIf(old -> fetched.stream().anyMatch(it -> it.id().equals(old.id())));
                check(fetched.stream().flatMap(it -> it.jars().stream()).toList(), plugins);
                for (Fetched plugin : fetched) {
                    List<Plugin.Jar> jars = new ArrayList<>();
                    for (BundleJar jar : plugin.jars()) {
                        jars.add(folder.take(jar));
                    }
                    added.add(new Plugin(plugin.id(), plugin.name(), jars, origin));
                }
                plugins.addAll(added);
            });
            return added;
        } catch (OperationCanceledException cancelled) {
            throw new CancelledException();
        } catch (CoreException | IOException | LifeException | IllegalArgumentException failure) {
            throw new LifeException("not installed: " + LifeException.describe(failure), failure);
        }
    }

    private List<Fetched> fetch(String source, Path scratch, IProgressMonitor monitor)
            throws CoreException, IOException, LifeException {
        Optional<Extra> extra =
                extras.stream().filter(it -> it.id().equals(source)).findFirst();
        if (extra.isEmpty() && source.toLowerCase(Locale.ROOT).endsWith(".jar") && !source.contains("://")) {
            BundleJar jar = BundleJar.read(Path.of(source));
            return List.of(named(jar.name(), jar.title(), List.of(jar)));
        }
        try (UpdateSite site = new UpdateSite(
                extra.isPresent() ? product.resolve("extras").toUri() : address(source), scratch, monitor)) {
            List<Fetched> fetched = new ArrayList<>();
            for (UpdateSite.Offer offer : site.offers()) {
                if (extra.isEmpty() || offer.id().equals(extra.get().bundle() + ".feature")) {
                    fetched.add(named(
                            offer.id(),
                            offer.name(),
                            site.fetch(offer, productBundles().keySet())));
                }
            }
            fetched.removeIf(it -> it.jars().isEmpty());
            if (fetched.isEmpty()) {
                throw new LifeException("the site has no plug-in that the product lacks");
            }
            return fetched;
        }
    }

    /** An extra keeps its short id, wherever it comes from. */
    private Fetched named(String id, String name, List<BundleJar> jars) {
        return extras.stream()
                .filter(it -> id.equals(it.bundle()) || id.equals(it.bundle() + ".feature"))
                .findFirst()
                .map(it -> new Fetched(it.id(), it.name(), jars))
                .orElse(new Fetched(id, name, jars));
    }

    private URI address(String source) throws LifeException {
        if (Plugin.isAddress(source)) {
            return URI.create(source.replace(" ", "%20"));
        }
        Path path = Path.of(source).toAbsolutePath().normalize();
        if (!Files.exists(path)) {
            throw new LifeException("there is no such jar or site, and the extras are "
                    + extras.stream().map(Extra::id).collect(Collectors.joining(", ")));
        }
        return Files.isDirectory(path) ? path.toUri() : URI.create("jar:" + path.toUri() + "!/");
    }

    private void check(List<BundleJar> jars, List<Plugin> installed) throws LifeException {
        Map<String, Bundle> own = productBundles();
        List<BundleJar> all = new ArrayList<>(jars);
        for (Plugin plugin : installed) {
            for (Plugin.Jar jar : plugin.jars()) {
                if (jars.stream()
                        .anyMatch(it ->
                                it.name().equals(jar.bundle()) && !it.version().equals(jar.version()))) {
                    throw new LifeException("the plug-in " + plugin.id() + " has another version of " + jar.bundle()
                            + "; remove that first");
                }
                if (Files.exists(folder.folder().resolve(jar.file()))) {
                    all.add(BundleJar.read(folder.folder().resolve(jar.file())));
                }
            }
        }
        for (BundleJar jar : jars) {
            if (own.containsKey(jar.name())) {
                throw new LifeException(jar.name() + " is part of Lifebench itself");
            }
        }
        TrialResolution.requireResolvable(jars, all, own.values());
        for (BundleJar jar : jars) {
            NamedClasses.requirePresent(jar, all, own.values());
        }
    }

    /**
     * A user's bundle is one that was installed from the plug-ins folder, or else an extra. Its location tells: the file
     * behind a bundle may be a copy in the framework's cache.
     */
    private Map<String, Bundle> productBundles() {
        return Stream.of(FrameworkUtil.getBundle(Platform.class)
                        .getBundleContext()
                        .getBundles())
                .filter(bundle -> !bundle.getLocation().contains("extras/plugins/"))
                .filter(bundle -> !isInFolder(bundle.getLocation()))
                .collect(Collectors.toMap(Bundle::getSymbolicName, bundle -> bundle, (first, _) -> first));
    }

    private boolean isInFolder(String location) {
        return location.contains(folder.folder().toAbsolutePath().toString().replace(File.separatorChar, '/') + "/");
    }

    /** @param id a plug-in's, or the name of one of its bundles */
    public Plugin remove(String id) throws LifeException {
        List<Plugin> removed = new ArrayList<>();
        folder.change(plugins -> {
            removed.add(Stream.concat(
                            plugins.stream().filter(it -> it.id().equals(id)),
                            plugins.stream().filter(it -> it.has(id)))
                    .findFirst()
                    .orElseThrow(() -> new LifeException("no plug-in \"" + id + "\" is installed")));
            plugins.removeAll(removed);
        });
        return removed.getFirst();
    }
}
