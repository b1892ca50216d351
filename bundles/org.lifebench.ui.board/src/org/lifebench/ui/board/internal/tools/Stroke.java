package org.lifebench.ui.board.internal.tools;

import org.lifebench.core.Cell;
import org.lifebench.core.LifeException;
import org.lifebench.simulation.Simulation;
import org.lifebench.simulation.edit.Strokes;
import org.lifebench.ui.Gesture;
import org.lifebench.ui.Pointer;

/** Paints every cell that the pointer passes. */
final class Stroke implements Gesture {
    private final Simulation simulation;
    private final int state;
    private Cell last;
    private boolean begun;

    Stroke(Simulation simulation, Cell start, int state) {
        this.simulation = simulation;
        this.last = start;
        this.state = state;
    }

    @Override
    public void moveTo(Pointer pointer) throws LifeException {
        Cell from = last;
        Cell to = pointer.cell();
        if (!begun || !to.equals(from)) {
            simulation.edit(
                    state == 0 ? "Erase" : "Draw", board -> Strokes.paint(board, Strokes.line(from, to), state));
        }
        begun = true;
        last = to;
    }
}
