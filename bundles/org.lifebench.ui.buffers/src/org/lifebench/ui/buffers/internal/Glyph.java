package org.lifebench.ui.buffers.internal;

import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Transform;
import org.lifebench.buffers.Buffer;
import org.lifebench.core.Orientation;
import org.lifebench.ui.buffers.Buffers;

/** A buffer's digit, drawn in the buffer's orientation. A dot marks its top-left corner, since some digits are symmetrical. */
final class Glyph {
    private static final int DOT = 3;

    private Glyph() {}

    /** In the foreground colour. */
    static void paint(GC gc, int number, Rectangle box) {
        Orientation orientation =
                Buffers.manager().get(number).map(Buffer::orientation).orElse(Orientation.UPRIGHT);
        Transform before = new Transform(gc.getDevice());
        Transform turned = new Transform(gc.getDevice());
        try {
            gc.getTransform(before);
            gc.getTransform(turned);
            turned.translate(box.x + box.width / 2, box.y + box.height / 2);
            turned.rotate(90 * orientation.quarterTurns());
            turned.scale(orientation.isMirrored() ? -1 : 1, 1);
            gc.setTransform(turned);
            gc.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
            Point extent = gc.stringExtent(String.valueOf(number));
            gc.drawString(String.valueOf(number), -extent.x / 2, -extent.y / 2, true);
            gc.setBackground(gc.getForeground());
            gc.fillRectangle(-extent.y / 2, -extent.y / 2, DOT, DOT);
            gc.setTransform(before);
        } finally {
            before.dispose();
            turned.dispose();
        }
    }
}
