package org.lifebench.extras.ltl.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** A set of neighbour sums, as ranges that are sorted and do not touch. */
public record Sums(List<Range> ranges) {
    /** Both ends are included. */
    public record Range(int least, int most) {}

    public Sums {
        List<Range> joined = new ArrayList<>();
        for (Range range :
                ranges.stream().sorted(Comparator.comparingInt(Range::least)).toList()) {
            if (!joined.isEmpty() && range.least() <= joined.getLast().most() + 1) {
                Range last = joined.removeLast();
                joined.add(new Range(last.least(), Math.max(last.most(), range.most())));
            } else {
                joined.add(range);
            }
        }
        ranges = List.copyOf(joined);
    }

    boolean contains(int sum) {
        for (Range range : ranges) {
            if (sum <= range.most()) {
                return sum >= range.least();
            }
        }
        return false;
    }

    /** Such as {@code 2-4,7}. */
    String list() {
        return ranges.stream()
                .map(it -> it.least() + (it.least() == it.most() ? "" : "-" + it.most()))
                .collect(Collectors.joining(","));
    }

    /** Such as {@code 2..4}, for a set of one range. */
    String span() {
        return ranges.getFirst().least() + ".." + ranges.getFirst().most();
    }
}
