package org.lifebench.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lifebench.core.LifeException;

/**
 * What some soups made. It depends only on which soups they were, so hauls add up to the same in any order.
 *
 * @param rule with any board suffix
 * @param objects the commonest first
 * @param unsettled the soups that had not settled by the limits; their objects are not counted
 */
public record Haul(
        String rule, Symmetry symmetry, List<Range> ranges, List<ObjectCount> objects, ObjectCount unsettled) {
    public static final String UNSETTLED = "zz_unsettled";

    public record Range(String seed, long from, long count) {
        boolean includes(Range other) {
            return seed.equals(other.seed) && from <= other.from && other.from + other.count <= from + count;
        }
    }

    public Haul {
        ranges = List.copyOf(ranges);
        objects = objects.stream()
                .sorted(Comparator.comparingLong(ObjectCount::count).reversed().thenComparing(ObjectCount::apgcode))
                .toList();
    }

    public static Haul empty(String rule, Symmetry symmetry) {
        return new Haul(rule, symmetry, List.of(), List.of(), new ObjectCount(UNSETTLED, 0, List.of()));
    }

    public long soups() {
        return ranges.stream().mapToLong(Range::count).sum();
    }

    /** The objects, and then the unsettled soups if there are any. */
    public List<ObjectCount> rows() {
        return Stream.concat(objects.stream(), Stream.of(unsettled).filter(it -> it.count() > 0))
                .toList();
    }

    public long objectCount() {
        return objects.stream().mapToLong(ObjectCount::count).sum();
    }

    /** Whether every soup of the other haul is counted here too, so that nothing is lost with it. */
    public boolean includes(Haul other) {
        return other.soups() == 0
                || rule.equals(other.rule)
                        && symmetry == other.symmetry
                        && other.ranges.stream()
                                .allMatch(theirs ->
                                        theirs.count() == 0 || ranges.stream().anyMatch(ours -> ours.includes(theirs)));
    }

    /** Refuses a haul of another rule or symmetry, or one that has any of the same soups. */
    public Haul plus(Haul other) throws LifeException {
        if (!rule.equals(other.rule) || symmetry != other.symmetry) {
            throw new LifeException("it is of " + other.rule + " with symmetry " + other.symmetry.label()
                    + ", and the others are of " + rule + " with " + symmetry.label());
        }
        Map<String, ObjectCount> sums = Stream.concat(objects.stream(), other.objects.stream())
                .collect(Collectors.toMap(ObjectCount::apgcode, count -> count, ObjectCount::plus));
        return new Haul(
                rule,
                symmetry,
                joined(Stream.concat(ranges.stream(), other.ranges.stream())),
                List.copyOf(sums.values()),
                unsettled.plus(other.unsettled));
    }

    /** With the counts added up of objects whose apgcodes become the same. */
    Haul recoded(UnaryOperator<String> code) {
        Map<String, ObjectCount> sums = objects.stream()
                .map(it -> new ObjectCount(code.apply(it.apgcode()), it.count(), it.soups()))
                .collect(Collectors.toMap(ObjectCount::apgcode, count -> count, ObjectCount::plus));
        return new Haul(rule, symmetry, ranges, List.copyOf(sums.values()), unsettled);
    }

    private static List<Range> joined(Stream<Range> all) throws LifeException {
        List<Range> joined = new ArrayList<>();
        for (Range range : all.sorted(Comparator.comparing(Range::seed).thenComparingLong(Range::from))
                .toList()) {
            Range last = joined.isEmpty() ? range : joined.getLast();
            long gap = !joined.isEmpty() && last.seed().equals(range.seed())
                    ? range.from() - last.from() - last.count()
                    : 1;
            if (gap < 0) {
                throw new LifeException(
                        "soup " + range.from() + " of the seed \"" + range.seed() + "\" would be counted twice");
            }
            joined.add(
                    gap > 0
                            ? range
                            : new Range(
                                    range.seed(),
                                    last.from(),
                                    joined.removeLast().count() + range.count()));
        }
        return joined;
    }
}
