package org.lifebench.ui.board.internal.tools;

import org.lifebench.core.Bounds;
import org.lifebench.core.Pattern;

/** A filled rectangle. */
public final class RectangleTool extends ShapeTool {
    public RectangleTool() {
        super("Rectangle", (from, to) -> Pattern.filled(Bounds.spanning(from, to), 1));
    }
}
