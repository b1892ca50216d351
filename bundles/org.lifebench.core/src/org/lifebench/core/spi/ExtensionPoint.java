package org.lifebench.core.spi;

import java.util.List;

/**
 * One kind of contribution.
 *
 * @param id that of the extension point in {@code plugin.xml}
 * @param attribute the one that names the class
 * @param siblings all the class attributes of that point, of which a declaration needs at least one
 */
public record ExtensionPoint<T>(String id, String attribute, Class<T> type, List<String> siblings) {
    private static final String FORMATS = "org.lifebench.registry.formats";
    private static final List<String> FORMAT_CLASSES = List.of("reader", "writer");

    public static final ExtensionPoint<RuleFamily> RULE_FAMILIES =
            new ExtensionPoint<>("org.lifebench.registry.ruleFamilies", RuleFamily.class);
    public static final ExtensionPoint<PatternReader> READERS =
            new ExtensionPoint<>(FORMATS, "reader", PatternReader.class, FORMAT_CLASSES);
    public static final ExtensionPoint<PatternWriter> WRITERS =
            new ExtensionPoint<>(FORMATS, "writer", PatternWriter.class, FORMAT_CLASSES);
    public static final ExtensionPoint<Engine> ENGINES =
            new ExtensionPoint<>("org.lifebench.registry.engines", Engine.class);

    /** For a point whose declarations each name one {@code class}. */
    public ExtensionPoint(String id, Class<T> type) {
        this(id, "class", type, List.of("class"));
    }
}
