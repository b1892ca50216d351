package org.lifebench.ui.board.internal.tools;

import org.lifebench.ui.BoardSession;
import org.lifebench.ui.Pointer;
import org.lifebench.ui.Tool;

/** A tool whose right button erases. Where a click would erase nothing, or is meant for the selection, it leaves that to the menu. */
abstract class PaintingTool implements Tool {
    @Override
    public boolean takesRightClick(BoardSession session, Pointer pointer) {
        return pointer.view().zoom() >= 0
                && !session.board().pattern().crop(pointer.area()).isEmpty()
                && session.selection().cells().crop(pointer.area()).isEmpty();
    }
}
