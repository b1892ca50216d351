package org.lifebench.analysis;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How often an object was found.
 *
 * @param soups the first few that made it
 */
public record ObjectCount(String apgcode, long count, List<Soup> soups) {
    private static final int SOUPS_KEPT = 10;

    public ObjectCount {
        soups = soups.stream()
                .distinct()
                .sorted(Comparator.comparing(Soup::seed).thenComparingLong(Soup::index))
                .limit(SOUPS_KEPT)
                .toList();
    }

    public Optional<String> name() {
        return Names.of(apgcode);
    }

    ObjectCount plus(ObjectCount other) {
        return new ObjectCount(
                apgcode,
                count + other.count,
                Stream.concat(soups.stream(), other.soups.stream()).toList());
    }

    public static String csv(List<ObjectCount> counts) {
        return counts.stream()
                .map(it -> it.apgcode + "," + it.name().orElse("") + "," + it.count + "\n")
                .collect(Collectors.joining("", "apgcode,name,count\n", ""));
    }
}
