package org.lifebench.ui;

import org.eclipse.swt.graphics.GC;

/** Something drawn over the board. Contributed to {@code org.lifebench.ui.overlays}; called on the UI thread for every frame. */
public interface Overlay {
    void paint(GC gc, BoardSession session);
}
