package org.lifebench.extras.jvn.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lifebench.core.Icon;
import org.lifebench.core.Legend;

/** The usual look of these rules: red for construction and special arrows, blue for ordinary ones, green for their pulses. */
final class JvnLegend {
    private static final List<String> WAYS = List.of("east", "north", "west", "south");
    private static final List<Integer> ICON_SIDES = List.of(7, 15, 31);

    private JvnLegend() {}

    static Legend create() {
        List<String> rows = new ArrayList<>();
        List<String> stages = List.of("", " 0", " 1", " 00", " 01", " 10", " 11", " 000");
        stages.forEach(stage -> rows.add("ff%02x30 sensitised%s".formatted(0x40 + 0x18 * rows.size(), stage)));
        for (String kind : List.of(
                "5c7cfa ordinary arrow", "2fd671 ordinary pulse", "e5484d special arrow", "d65cf0 special pulse")) {
            WAYS.forEach(way -> rows.add(kind + ", " + way));
        }
        rows.addAll(List.of(
                "e8a33d confluent",
                "4cc9c9 confluent, about to fire",
                "f5e14a confluent, firing",
                "a8f0d0 confluent, firing twice",
                "f2c48d crossing, east and west",
                "8dd0f2 crossing, north and south",
                "d0d0d0 crossing, both ways"));
        Map<Integer, List<Icon>> icons = IntStream.range(States.SENSITISED, rows.size() + 1)
                .boxed()
                .collect(Collectors.toMap(
                        state -> state,
                        state -> ICON_SIDES.stream()
                                .map(side -> Icon.ofShape(side, shapeOf(state)))
                                .toList()));
        return new Legend(Map.of(), Map.of(), icons, List.of()).over(Legend.of("empty", rows));
    }

    private static Icon.Shape shapeOf(int state) {
        if (States.isArrow(state)) {
            int direction = States.direction(state);
            int sign = direction == 0 || direction == 3 ? 1 : -1;
            return (x, y) -> direction % 2 == 0 ? isInArrow(sign * x, y) : isInArrow(sign * y, x);
        }
        return States.isSensitised(state) ? (x, y) -> x * x + y * y <= 0.6 : (x, y) -> Math.abs(x) + Math.abs(y) <= 1;
    }

    private static boolean isInArrow(double along, double across) {
        return Math.abs(across) <= (along < 0 ? 0.25 : 0.9 * (1 - along));
    }
}
