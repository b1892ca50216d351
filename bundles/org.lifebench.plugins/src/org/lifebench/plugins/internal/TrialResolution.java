package org.lifebench.plugins.internal;

import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.osgi.container.Module;
import org.eclipse.osgi.container.ModuleCollisionHook;
import org.eclipse.osgi.container.ModuleContainer;
import org.eclipse.osgi.container.ModuleContainerAdaptor;
import org.eclipse.osgi.container.ModuleDatabase;
import org.eclipse.osgi.container.ModuleRevision;
import org.eclipse.osgi.container.ModuleRevisionBuilder;
import org.eclipse.osgi.container.SystemModule;
import org.eclipse.osgi.container.namespaces.EquinoxFragmentNamespace;
import org.eclipse.osgi.report.resolution.ResolutionReport;
import org.lifebench.core.LifeException;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.FrameworkListener;
import org.osgi.framework.hooks.resolver.ResolverHook;
import org.osgi.framework.hooks.resolver.ResolverHookFactory;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;

/**
 * Has Equinox resolve jars in a container of their own, in which nothing is loaded. The real framework would ignore a
 * bundle that does not resolve, without a word.
 */
@NonNullByDefault({})
public final class TrialResolution extends ModuleContainerAdaptor {
    private final ModuleContainer container = new ModuleContainer(this, new ModuleDatabase(this));

    private TrialResolution() {}

    /**
     * @param all the user's jars as they would be, these included
     * @param running the product's bundles
     */
    public static void requireResolvable(List<BundleJar> jars, List<BundleJar> all, Collection<Bundle> running)
            throws LifeException {
        ModuleContainer container = new TrialResolution().container;
        Map<String, Module> modules = new HashMap<>();
        try {
            for (Bundle bundle : running) {
                container.install(null, bundle.getLocation(), offersOf(bundle), null);
            }
            for (BundleJar jar : all) {
                if (!modules.containsKey(jar.name())) {
                    modules.put(jar.name(), container.install(null, jar.name(), jar.manifest(), null));
                }
            }
        } catch (BundleException failure) {
            throw new LifeException(LifeException.describe(failure), failure);
        }
        for (BundleJar jar : jars) {
            ModuleRevision revision = modules.get(jar.name()).getCurrentRevision();
            ResolutionReport report = container.resolve(List.of(modules.get(jar.name())), true);
            if (revision.getWiring() == null) {
                throw new LifeException(jar.name() + " needs what is not installed: "
                        + report.getResolutionReportMessage(revision)
                                .lines()
                                .skip(1)
                                .map(String::strip)
                                .collect(Collectors.joining("; ")));
            }
        }
    }

    /** A running bundle has what it needs, so only its capabilities matter. A fragment counts as a bundle of its own. */
    private static ModuleRevisionBuilder offersOf(Bundle bundle) {
        ModuleRevisionBuilder offers = new ModuleRevisionBuilder();
        offers.setSymbolicName(bundle.getSymbolicName());
        offers.setVersion(bundle.getVersion());
        bundle.adapt(BundleRevision.class).getDeclaredCapabilities(null).stream()
                .filter(it -> !it.getNamespace().equals(EquinoxFragmentNamespace.FRAGMENT_NAMESPACE))
                .forEach(it -> offers.addCapability(it.getNamespace(), it.getDirectives(), it.getAttributes()));
        return offers;
    }

    @Override
    public ModuleCollisionHook getModuleCollisionHook() {
        return (_, _, candidates) -> candidates.clear();
    }

    @Override
    public ResolverHookFactory getResolverHookFactory() {
        return _ -> new NoHook();
    }

    @Override
    public void publishContainerEvent(
            ContainerEvent type, Module module, Throwable error, FrameworkListener... listeners) {}

    @Override
    public void publishModuleEvent(ModuleEvent type, Module module, Module origin) {}

    @Override
    public Module createModule(String location, long id, EnumSet<Module.Settings> settings, int startLevel) {
        return new Module(id, location, container, settings, startLevel) {
            @Override
            public Bundle getBundle() {
                return null;
            }

            @Override
            protected void cleanup(ModuleRevision revision) {}
        };
    }

    @Override
    public SystemModule createSystemModule() {
        return new SystemModule(container) {
            @Override
            public Bundle getBundle() {
                return null;
            }

            @Override
            protected void cleanup(ModuleRevision revision) {}
        };
    }

    private static final class NoHook implements ResolverHook {
        @Override
        public void filterResolvable(Collection<BundleRevision> candidates) {}

        @Override
        public void filterSingletonCollisions(BundleCapability singleton, Collection<BundleCapability> candidates) {}

        @Override
        public void filterMatches(BundleRequirement requirement, Collection<BundleCapability> candidates) {}

        @Override
        public void end() {}
    }
}
