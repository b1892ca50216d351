package org.lifebench.analysis.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** A rectangle in plain numbers. The right and bottom edges are past its cells. */
record Box(long left, long top, long right, long bottom) {
    Box union(Box other) {
        return new Box(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    Box moved(long dx, long dy) {
        return new Box(left + dx, top + dy, right + dx, bottom + dy);
    }

    /** Whether some cell of each is within that distance of the other, along both axes. */
    boolean isNear(Box other, int distance) {
        return other.left - right < distance
                && left - other.right < distance
                && other.top - bottom < distance
                && top - other.bottom < distance;
    }

    /** Gathers the items that are linked by chains of near boxes. */
    static <T> Collection<List<T>> gather(
            List<T> unsorted, Function<T, Box> boxOf, int distance, BiPredicate<T, T> mayLink) {
        List<T> items = new ArrayList<>(unsorted);
        items.sort(Comparator.comparingLong(item -> boxOf.apply(item).top));
        Box[] boxes = items.stream().map(boxOf).toArray(Box[]::new);
        Links links = new Links(boxes.length);
        for (int one = 0; one < boxes.length; one++) {
            for (int other = one + 1;
                    other < boxes.length && boxes[other].top - boxes[one].bottom < distance;
                    other++) {
                if (boxes[one].isNear(boxes[other], distance) && mayLink.test(items.get(one), items.get(other))) {
                    links.join(one, other);
                }
            }
        }
        Map<Integer, List<T>> groups = new LinkedHashMap<>();
        for (int i = 0; i < boxes.length; i++) {
            groups.computeIfAbsent(links.leader(i), _ -> new ArrayList<>()).add(items.get(i));
        }
        return groups.values();
    }
}
