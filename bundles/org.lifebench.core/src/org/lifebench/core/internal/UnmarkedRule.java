package org.lifebench.core.internal;

import org.lifebench.core.Grid;
import org.lifebench.core.Rule;
import org.lifebench.core.StateConversion;

/** A rule that leaves no marks, for cells that have none but do have special states. */
public record UnmarkedRule(Rule marked) implements Rule {
    @Override
    public String name() {
        return marked.name();
    }

    @Override
    public int states() {
        return marked.states();
    }

    @Override
    public int radius() {
        return marked.radius();
    }

    @Override
    public int next(int[] block, boolean oddGeneration) {
        return next(block, oddGeneration, false);
    }

    @Override
    public int next(int[] block, boolean oddGeneration, boolean oddCell) {
        return StateConversion.plain(marked, marked.next(block, oddGeneration, oddCell));
    }

    @Override
    public boolean fillsEmptySpace() {
        return marked.fillsEmptySpace();
    }

    @Override
    public boolean isAlive(int state) {
        return marked.isAlive(state);
    }

    @Override
    public boolean alternates() {
        return marked.alternates();
    }

    @Override
    public boolean isHexagonal() {
        return marked.isHexagonal();
    }

    @Override
    public Grid grid() {
        return marked.grid();
    }

    @Override
    public boolean dependsOnPosition() {
        return marked.dependsOnPosition();
    }
}
