package org.lifebench.simulation.edit;

import org.lifebench.core.Board;
import org.lifebench.core.Clip;
import org.lifebench.core.Pattern;

/** How a clip combines with the cells under it. */
public enum PasteMode {
    /** Its live cells go on top. */
    OR("Or"),
    /** It replaces all that is under it. */
    COPY("Copy"),
    /** Its live cells are set where the board is empty, and clear it elsewhere. */
    XOR("Xor"),
    /** Under it, only cells that it has too remain. */
    AND("And");

    private final String label;

    PasteMode(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    public PasteMode next() {
        return values()[(ordinal() + 1) % values().length];
    }

    /**
     * The clip wraps round joined edges. Cells that land past a wall are left there, so that {@link Board#fitted}, which
     * follows every edit, can say how many were lost.
     */
    public Board paste(Board board, Clip placed) {
        Clip clip = Wrapping.wrap(placed, board.topology());
        Pattern under = board.pattern();
        Pattern cells = clip.cells();
        return board.withPattern(
                switch (this) {
                    case OR -> under.overlay(cells);
                    case COPY -> under.without(clip.shape()).overlay(cells);
                    case XOR -> under.without(cells).overlay(cells.without(under));
                    case AND -> under.without(under.within(clip.shape()).unlike(cells));
                });
    }
}
