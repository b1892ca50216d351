package org.lifebench.core.catalog;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Descriptor;
import org.lifebench.core.spi.ExtensionPoint;

/**
 * One element of an extension in a bundle's {@code plugin.xml}.
 *
 * @param point the extension point's id
 */
public record Declaration(String point, String bundle, Map<String, String> attributes, Factory factory) {
    /** Makes an instance of the class that an attribute names. */
    @FunctionalInterface
    public interface Factory {
        Object create(String attribute) throws Exception;
    }

    public Optional<String> attribute(String name) {
        return Optional.ofNullable(attributes.get(name)).filter(value -> !value.isBlank());
    }

    String required(String name) throws LifeException {
        return attribute(name).orElseThrow(() -> new LifeException("it has no " + name));
    }

    Descriptor describe(List<String> classAttributes) throws LifeException {
        String id = required("id");
        if (classAttributes.stream().noneMatch(attributes::containsKey)) {
            throw new LifeException("\"" + id + "\" has no " + String.join(" or ", classAttributes));
        }
        String priority = attributes.getOrDefault("priority", "0");
        if (!priority.matches("-?[0-9]{1,9}")) {
            throw new LifeException("the priority of \"" + id + "\" is not a whole number");
        }
        String extensions = attributes.getOrDefault("extensions", "").toLowerCase(Locale.ROOT);
        return new Descriptor(
                id,
                required("name"),
                bundle,
                Integer.parseInt(priority),
                Stream.of(extensions.split("[,\\s]+"))
                        .filter(it -> !it.isEmpty())
                        .toList());
    }

    <T> T create(ExtensionPoint<T> kind) throws LifeException {
        String className = required(kind.attribute());
        Object created;
        try {
            created = factory.create(kind.attribute());
        } catch (Exception failure) {
            Throwable cause = failure;
            while (cause.getCause() != null) {
                cause = Objects.requireNonNull(cause.getCause());
            }
            throw new LifeException(className + " could not be created: " + cause, failure);
        }
        if (!kind.type().isInstance(created)) {
            throw new LifeException(
                    className + " does not implement " + kind.type().getName());
        }
        return kind.type().cast(created);
    }
}
