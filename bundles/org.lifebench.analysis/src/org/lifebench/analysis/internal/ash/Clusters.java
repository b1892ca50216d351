package org.lifebench.analysis.internal.ash;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.lifebench.core.support.LongBounds;

/** Groups things by how near they lie. */
final class Clusters {
    private Clusters() {}

    /** Gathers the items that are linked by chains of near boxes. */
    static <T> Collection<List<T>> gather(
            List<T> unsorted, Function<T, LongBounds> boxOf, int distance, BiPredicate<T, T> mayLink) {
        List<T> items = new ArrayList<>(unsorted);
        items.sort(Comparator.comparingLong(item -> boxOf.apply(item).top()));
        LongBounds[] boxes = items.stream().map(boxOf).toArray(LongBounds[]::new);
        DisjointSets sets = new DisjointSets(boxes.length);
        for (int one = 0; one < boxes.length; one++) {
            for (int other = one + 1;
                    other < boxes.length && boxes[other].top() - boxes[one].bottom() < distance;
                    other++) {
                if (boxes[one].isNear(boxes[other], distance) && mayLink.test(items.get(one), items.get(other))) {
                    sets.join(one, other);
                }
            }
        }
        Map<Integer, List<T>> groups = new LinkedHashMap<>();
        for (int i = 0; i < boxes.length; i++) {
            groups.computeIfAbsent(sets.leader(i), _ -> new ArrayList<>()).add(items.get(i));
        }
        return groups.values();
    }
}
