package org.lifebench.ui.board.internal.tools;

import java.util.Optional;
import java.util.function.Consumer;
import org.lifebench.core.Bounds;
import org.lifebench.core.Pattern;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.Gesture;
import org.lifebench.ui.Pointer;

/** Selects a rectangle. A click with no drag selects nothing. */
public final class SelectTool extends SelectingTool {
    @Override
    Optional<Gesture> mark(BoardSession session, Pointer pointer, Consumer<Pattern> select) {
        Bounds anchor = pointer.area();
        Marking marquee = moved -> {
            if (!moved.equals(pointer)) {
                select.accept(Pattern.filled(anchor.union(moved.area()), 1));
            }
        };
        return Optional.of(marquee);
    }
}
