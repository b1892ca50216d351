package org.lifebench.ui;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.ExtensionPoint;

/** What a press on the board does. Contributed to {@code org.lifebench.ui.tools}; called on the UI thread. */
public interface Tool {
    ExtensionPoint<Tool> POINT = new ExtensionPoint<>("org.lifebench.ui.tools", Tool.class);

    /** Gives the drag that follows, if there is one. A refusal becomes a notice. */
    Optional<Gesture> press(BoardSession session, Pointer pointer) throws LifeException;

    /** The user has chosen this tool. */
    default void takeUp(BoardSession session) throws LifeException {}

    /** One of SWT's {@code CURSOR_} constants. */
    default int cursorStyle() {
        return SWT.CURSOR_ARROW;
    }

    /** The same, for a tool whose cursor depends on what it is over. */
    default int cursorStyle(BoardSession session) {
        return cursorStyle();
    }

    /** Whether a click of the right button here means something to it. If not, that opens the board's menu, and only a drag is pressed. */
    default boolean takesRightClick(BoardSession session, Pointer pointer) {
        return true;
    }
}
