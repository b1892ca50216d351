package org.lifebench.ui;

import org.eclipse.swt.graphics.GC;
import org.lifebench.core.spi.ExtensionPoint;

/** Something drawn over the board. Contributed to {@code org.lifebench.ui.overlays}; called on the UI thread for every frame. */
public interface Overlay {
    ExtensionPoint<Overlay> POINT = new ExtensionPoint<>("org.lifebench.ui.overlays", Overlay.class);

    void paint(GC gc, BoardSession session);
}
