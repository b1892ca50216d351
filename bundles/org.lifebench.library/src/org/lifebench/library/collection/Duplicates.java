package org.lifebench.library.collection;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.lifebench.analysis.Claims;
import org.lifebench.core.Description;
import org.lifebench.library.index.Entry;
import org.lifebench.library.index.Findings;

/** Finds the patterns that are the same object, and joins what their files say. */
public final class Duplicates {
    private Duplicates() {}

    /** The groups of two or more, in the order of their first members. */
    public static <T> List<List<T>> groups(List<T> patterns, Function<T, Optional<String>> fingerprint) {
        Map<String, List<T>> groups = new LinkedHashMap<>();
        patterns.forEach(pattern -> fingerprint
                .apply(pattern)
                .ifPresent(key ->
                        groups.computeIfAbsent(key, _ -> new ArrayList<>()).add(pattern)));
        return groups.values().stream().filter(group -> group.size() > 1).toList();
    }

    public static List<List<Entry>> groups(List<Entry> entries) {
        return groups(entries, entry -> entry.findings().flatMap(Findings::fingerprint));
    }

    /**
     * The kept description, with whatever the others add. Their claims and LifeViewer's commands are left out, since those depend
     * on the phase and the place.
     */
    public static Description merged(Description kept, List<Description> others) {
        String name = kept.name();
        String author = kept.author();
        List<String> comments = new ArrayList<>(kept.comments());
        for (Description other : others) {
            name = name.isBlank() ? other.name() : name;
            author = author.isBlank() ? other.author() : author;
            List<String> added = new ArrayList<>();
            if (!other.name().isBlank() && !other.name().equalsIgnoreCase(name)) {
                added.add("Also called " + other.name());
            }
            if (!other.author().isBlank() && !other.author().equalsIgnoreCase(author)) {
                added.add("Also credited to " + other.author());
            }
            String prose =
                    String.join("\n", Claims.removedFrom(other).comments()).replaceAll("(?s)\\[\\[ .*? ]]", "");
            added.addAll(prose.lines().toList());
            for (String line : added) {
                if (!line.isBlank()
                        && comments.stream().noneMatch(it -> it.strip().equals(line.strip()))) {
                    comments.add(line);
                }
            }
        }
        return new Description(name, author, comments);
    }
}
