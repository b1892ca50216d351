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

    /** As its apgcode tells. */
    public Identity.Kind kind() {
        return switch (apgcode.charAt(1)) {
            case 's' -> Identity.Kind.STILL_LIFE;
            case 'p' -> Identity.Kind.OSCILLATOR;
            case 'q' -> Identity.Kind.SPACESHIP;
            default -> Identity.Kind.UNKNOWN;
        };
    }

    /** Its name, or else its kind and period. */
    public String title() {
        return name().orElseGet(() -> switch (kind()) {
            case OSCILLATOR, SPACESHIP -> kind().label() + ", period " + apgcode.substring(2, apgcode.indexOf('_'));
            default -> kind().label();
        });
    }

    ObjectCount plus(ObjectCount other) {
        return new ObjectCount(
                apgcode,
                count + other.count,
                Stream.concat(soups.stream(), other.soups.stream()).toList());
    }

    public static String csv(List<ObjectCount> counts) {
        return counts.stream()
                .map(it -> Csv.text(it.apgcode) + "," + Csv.text(it.name().orElse("")) + "," + it.count + "\n")
                .collect(Collectors.joining("", "apgcode,name,count\n", ""));
    }
}
