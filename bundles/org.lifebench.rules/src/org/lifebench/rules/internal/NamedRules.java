package org.lifebench.rules.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.lifebench.core.spi.NamedRule;

/** The well-known rules of each family, from named-rules.tsv. */
public final class NamedRules {
    private static final Map<String, List<NamedRule>> BY_FAMILY = load();

    private NamedRules() {}

    public static List<NamedRule> of(String family) {
        return List.copyOf(BY_FAMILY.getOrDefault(family, List.of()));
    }

    private static Map<String, List<NamedRule>> load() {
        Map<String, List<NamedRule>> rules = new HashMap<>();
        try (InputStream in = Objects.requireNonNull(NamedRules.class.getResourceAsStream("named-rules.tsv"))) {
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\r?\n")) {
                if (!line.startsWith("#")) {
                    String[] fields = line.split("\t");
                    rules.computeIfAbsent(fields[0], _ -> new ArrayList<>()).add(new NamedRule(fields[1], fields[2]));
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return rules;
    }
}
