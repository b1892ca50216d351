package org.lifebench.ui.board.internal.tools;

import java.util.Optional;
import org.lifebench.core.LifeException;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.Gesture;
import org.lifebench.ui.Pointer;

/** Erases along a stroke. */
public final class EraseTool extends PaintingTool {
    @Override
    public Optional<Gesture> press(BoardSession session, Pointer pointer) throws LifeException {
        return Optional.of(new Stroke(session.simulation(), pointer.cell(), 0));
    }
}
