package org.lifebench.ui.board.internal.tools;

import org.lifebench.simulation.edit.Strokes;

/** A straight line. */
public final class LineTool extends ShapeTool {
    public LineTool() {
        super("Line", Strokes::line);
    }
}
