package org.lifebench.core.catalog;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Catalog;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.Descriptor;
import org.lifebench.core.spi.ExtensionPoint;
import org.lifebench.core.spi.Extra;
import org.lifebench.core.spi.PluginException;

/** Puts each declared class behind a guard. A point is read when it is first asked for, and no class is loaded until it is used. */
public final class DeclaredCatalog implements Catalog {
    private static final String EXTRAS = "org.lifebench.registry.extras";
    private static final Comparator<Descriptor> ORDER = Comparator.comparing(
                    Descriptor::priority, Comparator.reverseOrder())
            .thenComparing(Descriptor::id);

    /** So that, of two with one id, the same one always wins, and a plug-in cannot displace part of the product. */
    private static final Comparator<Declaration> BUILT_INS_FIRST = Comparator.<Declaration, Boolean>comparing(
                    it -> !it.bundle().matches("org\\.lifebench\\.\\w+"))
            .thenComparing(Declaration::bundle);

    private final Declarations declarations;
    private final Consumer<PluginException> log;

    /** By the point's id, and then by the attribute. */
    private final Map<String, Map<String, List<?>>> contributions = new ConcurrentHashMap<>();

    /** By message, which tells a repeat. */
    private final Map<String, PluginException> faults = new LinkedHashMap<>();

    /** @param log hears once of each declaration that is refused and each failure of a contribution, on any thread */
    public DeclaredCatalog(Declarations declarations, Consumer<PluginException> log) {
        this.declarations = declarations;
        this.log = log;
    }

    /** The catalog of the jars on the class path, for a program with no OSGi. Plug-ins' faults are in {@link #faults}. */
    public static Catalog ofClassPath() throws LifeException {
        return new DeclaredCatalog(PluginXmlFiles.on(DeclaredCatalog.class.getClassLoader()), _ -> {});
    }

    @Override
    @SuppressWarnings("unchecked") // An attribute of a point has one type.
    public <T> List<Contribution<T>> contributions(ExtensionPoint<T> point) {
        return (List<Contribution<T>>) contributions
                .computeIfAbsent(point.id(), _ -> new ConcurrentHashMap<>())
                .computeIfAbsent(point.attribute(), _ -> load(point));
    }

    private <T> List<Contribution<T>> load(ExtensionPoint<T> point) {
        Map<String, Descriptor> byId = new HashMap<>();
        List<Contribution<T>> loaded = new ArrayList<>();
        for (Declaration declaration :
                declarations.of(point.id()).stream().sorted(BUILT_INS_FIRST).toList()) {
            try {
                Descriptor descriptor = declaration.describe(point.siblings());
                Descriptor rival = byId.putIfAbsent(descriptor.id(), descriptor);
                if (rival != null) {
                    throw new LifeException("the id \"" + descriptor.id() + "\" is taken by plug-in " + rival.bundle());
                }
                if (declaration.attributes().containsKey(point.attribute())) {
                    loaded.add(new Contribution<>(descriptor, () -> declaration.create(point), this::report));
                }
            } catch (LifeException fault) {
                String bundle = declaration.bundle();
                report(new PluginException(
                        bundle,
                        "an extension of " + point.id() + " in plug-in " + bundle + " is ignored: "
                                + fault.getMessage(),
                        fault));
            }
        }
        loaded.sort(Comparator.comparing(Contribution::descriptor, ORDER));
        return List.copyOf(loaded);
    }

    private void report(PluginException fault) {
        synchronized (faults) {
            if (faults.putIfAbsent(LifeException.describe(fault), fault) != null) {
                return;
            }
        }
        log.accept(fault);
    }

    @Override
    public List<PluginException> faults() {
        synchronized (faults) {
            return List.copyOf(faults.values());
        }
    }

    @Override
    public List<Extra> extras() {
        List<Extra> extras = new ArrayList<>();
        for (Declaration it : declarations.of(EXTRAS)) {
            try {
                extras.add(new Extra(
                        it.required("id"),
                        it.required("name"),
                        it.required("description"),
                        it.required("bundle"),
                        it.attribute("rules"),
                        it.attribute("signature"),
                        it.attribute("ruleFiles")
                                .map(list -> List.of(list.split(",")))
                                .orElse(List.of())));
            } catch (LifeException fault) {
                report(new PluginException(
                        it.bundle(),
                        "an extra in plug-in " + it.bundle() + " is ignored: " + fault.getMessage(),
                        fault));
            }
        }
        return extras;
    }

    @Override
    public List<Extra> missingExtras() {
        return extras().stream()
                .filter(extra -> !declarations.hasBundle(extra.bundle()))
                .toList();
    }
}
