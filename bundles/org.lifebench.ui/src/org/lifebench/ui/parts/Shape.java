package org.lifebench.ui.parts;

import java.util.stream.Stream;
import org.lifebench.core.Topology;
import org.lifebench.core.Topology.Kind;

/** The kinds of board, as users are offered them. */
enum Shape {
    UNBOUNDED("No edges", Kind.PLANE, "The plane, with no edges."),
    PLANE("Plane", Kind.PLANE, "Cells past the edges are dead. A side of 0 is unbounded."),
    TORUS(
            "Torus or tube",
            Kind.TORUS,
            "Opposite edges are joined, one pair with a shift if you like. A side of 0 makes a tube."),
    KLEIN_TOP(
            "Klein bottle, top twisted",
            Kind.KLEIN_TOP,
            "The top and bottom edges join with a twist, and the sides without."),
    KLEIN_SIDE(
            "Klein bottle, sides twisted",
            Kind.KLEIN_SIDE,
            "The sides join with a twist, and the top and bottom edges without."),
    CROSS_SURFACE("Cross-surface", Kind.CROSS_SURFACE, "Both pairs of edges join with a twist."),
    SPHERE("Sphere", Kind.SPHERE, "The top edge joins the left one, and the bottom edge the right one."),
    HELIX("Helix", Kind.HELIX, "Each row runs on into the next, as in Scratch Life. Golly lacks this board.");

    final String label;
    final Kind kind;
    final String explanation;

    Shape(String label, Kind kind, String explanation) {
        this.label = label;
        this.kind = kind;
        this.explanation = explanation;
    }

    static Shape of(Topology board) {
        return Stream.of(values())
                .filter(it -> it.kind == board.kind() && it != UNBOUNDED == board.isBounded())
                .findFirst()
                .orElseThrow();
    }

    boolean shiftsX() {
        return this == TORUS || this == KLEIN_TOP;
    }

    boolean shiftsY() {
        return this == TORUS || this == KLEIN_SIDE;
    }

    /** Ignores the numbers that this shape has no use for. */
    Topology topology(long width, long height, long shiftX, long shiftY) {
        return this == UNBOUNDED
                ? Topology.UNBOUNDED
                : new Topology(
                        kind, width, this == SPHERE ? width : height, shiftsX() ? shiftX : 0, shiftsY() ? shiftY : 0);
    }
}
