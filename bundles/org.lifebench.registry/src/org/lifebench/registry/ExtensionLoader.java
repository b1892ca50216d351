package org.lifebench.registry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.Descriptor;

/** Reads any of our extension points into guarded contributions. No contributed class is loaded until it is used. */
public final class ExtensionLoader {
    private static final Comparator<Descriptor> ORDER = Comparator.comparing(
                    Descriptor::priority, Comparator.reverseOrder())
            .thenComparing(Descriptor::id);

    private final Consumer<LifeException> log;
    private final Map<Descriptor, IConfigurationElement> elements = new TreeMap<>(ORDER);

    /**
     * @param log hears of each declaration that is refused, and later of each failure of a contribution
     * @param classAttributes a declaration needs at least one of these
     */
    public ExtensionLoader(
            IExtensionRegistry registry, String point, Consumer<LifeException> log, String... classAttributes) {
        this.log = log;
        Map<String, Descriptor> byId = new HashMap<>();
        for (IConfigurationElement element : builtInsFirst(registry.getConfigurationElementsFor(point))) {
            String bundle = element.getContributor().getName();
            try {
                Descriptor descriptor = describe(element, classAttributes);
                Descriptor rival = byId.putIfAbsent(descriptor.id(), descriptor);
                if (rival != null) {
                    throw new LifeException("the id \"" + descriptor.id() + "\" is taken by plug-in " + rival.bundle());
                }
                elements.put(descriptor, element);
            } catch (LifeException fault) {
                log.accept(new LifeException(
                        "an extension of " + point + " in plug-in " + bundle + " is ignored: " + fault.getMessage()));
            }
        }
    }

    /** The contributions that name a class in this attribute, by priority and then by id. */
    public <T> List<Contribution<T>> contributions(String classAttribute, Class<T> type) {
        List<Contribution<T>> contributions = new ArrayList<>();
        elements.forEach((descriptor, element) -> {
            if (element.getAttribute(classAttribute) != null) {
                contributions.add(new Contribution<>(descriptor, () -> create(element, classAttribute, type), log));
            }
        });
        return List.copyOf(contributions);
    }

    /** So that, of two with one id, the same one always wins, and a plug-in cannot displace part of the product. */
    private static List<IConfigurationElement> builtInsFirst(IConfigurationElement[] elements) {
        Comparator<String> order = Comparator.comparing(bundle -> !bundle.matches("org\\.lifebench\\.\\w+"));
        return Stream.of(elements)
                .sorted(Comparator.comparing(
                        it -> it.getContributor().getName(), order.thenComparing(Comparator.naturalOrder())))
                .toList();
    }

    private static Descriptor describe(IConfigurationElement element, String[] classAttributes) throws LifeException {
        String id = required(element, "id");
        if (Stream.of(classAttributes).allMatch(attribute -> element.getAttribute(attribute) == null)) {
            throw new LifeException("\"" + id + "\" has no " + String.join(" or ", classAttributes));
        }
        String priority = Objects.requireNonNullElse(element.getAttribute("priority"), "0");
        if (!priority.matches("-?[0-9]{1,9}")) {
            throw new LifeException("the priority of \"" + id + "\" is not a whole number");
        }
        String extensions = Objects.requireNonNullElse(element.getAttribute("extensions"), "");
        return new Descriptor(
                id,
                required(element, "name"),
                element.getContributor().getName(),
                Integer.parseInt(priority),
                Stream.of(extensions.toLowerCase(Locale.ROOT).split("[,\\s]+"))
                        .filter(it -> !it.isEmpty())
                        .toList());
    }

    private static String required(IConfigurationElement element, String attribute) throws LifeException {
        String value = element.getAttribute(attribute);
        if (value == null || value.isBlank()) {
            throw new LifeException("it has no " + attribute);
        }
        return value;
    }

    private static <T> T create(IConfigurationElement element, String attribute, Class<T> type) throws LifeException {
        String className = element.getAttribute(attribute);
        try {
            Object created = element.createExecutableExtension(attribute);
            if (!type.isInstance(created)) {
                throw new LifeException(className + " does not implement " + type.getName());
            }
            return type.cast(created);
        } catch (CoreException failure) {
            Throwable cause = failure;
            while (cause.getCause() != null) {
                cause = Objects.requireNonNull(cause.getCause());
            }
            throw new LifeException(className + " could not be created: " + cause, failure);
        }
    }
}
