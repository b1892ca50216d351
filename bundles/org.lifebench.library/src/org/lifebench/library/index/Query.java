package org.lifebench.library.index;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lifebench.core.Bounds;
import org.lifebench.library.Category;

/**
 * What a user is looking for. Whatever is empty lets everything through, but the lexicon comes only when something is asked for.
 *
 * @param text words that must all be found; {@code p30} asks for a period
 */
public record Query(
        String text,
        Optional<String> source,
        Optional<Category> category,
        Optional<String> rule,
        Optional<Long> period,
        Optional<Size> size) {
    /** By the longer side. */
    public enum Size {
        TINY("Up to 10 across", 10),
        SMALL("11 to 50 across", 50),
        MEDIUM("51 to 500 across", 500),
        LARGE("Over 500 across", Long.MAX_VALUE);

        private final String label;
        private final double longest;

        Size(String label, long longest) {
            this.label = label;
            this.longest = longest;
        }

        public String label() {
            return label;
        }

        static Size of(Bounds extent) {
            double side = extent.width().max(extent.height()).doubleValue();
            return Stream.of(values())
                    .filter(it -> side <= it.longest)
                    .findFirst()
                    .orElse(LARGE);
        }
    }

    public static Query of(String text) {
        return new Query(
                text, Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }

    /** Those whose names fit the text best come first, and otherwise the order stays. */
    public List<Entry> find(List<Entry> entries) {
        String wanted = text.strip().toLowerCase(Locale.ROOT);
        List<Predicate<Entry>> words =
                Stream.of(wanted.split("\\s+")).map(Query::having).toList();
        return entries.stream()
                .filter(entry -> passesFilters(entry) && words.stream().allMatch(word -> word.test(entry)))
                .collect(Collectors.groupingBy(entry -> rank(entry, wanted), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    private boolean passesFilters(Entry entry) {
        boolean asked = !text.isBlank() || source.isPresent() || category.isPresent();
        // The lexicon's thousand terms would bury the patterns of someone who is only browsing.
        return (asked || entry.category() != Category.LEXICON)
                && source.map(entry.origin().source()::equals).orElse(true)
                && category.map(entry.category()::equals).orElse(true)
                && rule.map(entry.rule()::equals).orElse(true)
                && period.map(it -> it == entry.period()).orElse(true)
                && (size.isEmpty() || size.equals(entry.content().map(it -> Size.of(it.extent()))));
    }

    private static Predicate<Entry> having(String word) {
        if (word.matches("p[0-9]{1,9}")) {
            long period = Long.parseLong(word.substring(1));
            Predicate<String> mentions = java.util.regex.Pattern.compile("(?<![a-z0-9])" + word + "(?![a-z0-9])")
                    .asPredicate();
            return entry -> entry.period() == period || entry.period() == 0 && mentions.test(entry.words());
        }
        return entry -> entry.words().contains(word) || entry.category().label().contains(word);
    }

    private static int rank(Entry entry, String wanted) {
        String name = entry.name().toLowerCase(Locale.ROOT);
        return name.equals(wanted) ? 0 : name.contains(wanted) ? 1 : 2;
    }
}
