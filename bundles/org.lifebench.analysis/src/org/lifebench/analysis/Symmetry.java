package org.lifebench.analysis;

import static org.lifebench.core.Orientation.ANTICLOCKWISE;
import static org.lifebench.core.Orientation.CLOCKWISE;
import static org.lifebench.core.Orientation.FLIP_FALLING_DIAGONAL;
import static org.lifebench.core.Orientation.FLIP_LEFT_RIGHT;
import static org.lifebench.core.Orientation.FLIP_TOP_BOTTOM;
import static org.lifebench.core.Orientation.HALF_TURN;
import static org.lifebench.core.Orientation.UPRIGHT;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lifebench.core.Cell;
import org.lifebench.core.LifeException;
import org.lifebench.core.Orientation;

/**
 * A soup's symmetry, by apgsearch's name. The square is turned or mirrored about its top-left corner. The last digit says
 * how many cells touch that centre.
 */
public enum Symmetry {
    C1("C1", 0, 0, UPRIGHT),
    C2_1("C2_1", 0, 0, UPRIGHT, HALF_TURN),
    C2_2("C2_2", 0, 1, UPRIGHT, HALF_TURN),
    C2_4("C2_4", 1, 1, UPRIGHT, HALF_TURN),
    C4_1("C4_1", 0, 0, UPRIGHT, CLOCKWISE, HALF_TURN, ANTICLOCKWISE),
    C4_4("C4_4", 1, 1, UPRIGHT, CLOCKWISE, HALF_TURN, ANTICLOCKWISE),
    D2_1("D2_+1", 0, 0, UPRIGHT, FLIP_TOP_BOTTOM),
    D2_2("D2_+2", 0, 1, UPRIGHT, FLIP_TOP_BOTTOM),
    D2_X("D2_x", 0, 0, UPRIGHT, FLIP_FALLING_DIAGONAL),
    D4_1("D4_+1", 0, 0, UPRIGHT, FLIP_TOP_BOTTOM, FLIP_LEFT_RIGHT, HALF_TURN),
    D4_2("D4_+2", 0, 1, UPRIGHT, FLIP_TOP_BOTTOM, FLIP_LEFT_RIGHT, HALF_TURN),
    D4_4("D4_+4", 1, 1, UPRIGHT, FLIP_TOP_BOTTOM, FLIP_LEFT_RIGHT, HALF_TURN),
    D8_1("D8_1", 0, 0, Orientation.values()),
    D8_4("D8_4", 1, 1, Orientation.values());

    private final String label;

    /** How many half cells the centre lies to the left of, and above, the middle of cell (0, 0). */
    private final int offsetX;

    private final int offsetY;
    private final List<Orientation> group;

    Symmetry(String label, int offsetX, int offsetY, Orientation... group) {
        this.label = label;
        this.offsetX = offsetX;
        this.offsetY = offsetY;
        this.group = List.of(group);
    }

    public static Symmetry named(String label) throws LifeException {
        return Stream.of(values())
                .filter(it -> it.label.equalsIgnoreCase(label))
                .findFirst()
                .orElseThrow(() -> new LifeException("there is no symmetry \"" + label + "\"; the symmetries are "
                        + Stream.of(values()).map(Symmetry::label).collect(Collectors.joining(", "))));
    }

    public String label() {
        return label;
    }

    List<Cell> images(Cell cell) {
        Cell doubled = new Cell(2 * cell.x() + offsetX, 2 * cell.y() + offsetY);
        return this == C1
                ? List.of(cell)
                : group.stream()
                        .map(change -> change.apply(doubled))
                        .map(image -> new Cell((image.x() - offsetX) / 2, (image.y() - offsetY) / 2))
                        .toList();
    }
}
