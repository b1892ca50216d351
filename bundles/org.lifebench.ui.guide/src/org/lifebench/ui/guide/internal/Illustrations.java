package org.lifebench.ui.guide.internal;

import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.PaintObjectEvent;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GlyphMetrics;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;

/** The manual's pictures in a styled text. Each takes the place of one character, whose style has the image as its data. */
final class Illustrations {
    static final String PLACE = "\uFFFC";

    /** At its full size, and with no frame, a picture of a view would be taken for the view. */
    private static final double LARGEST_SCALE = 0.75;

    private final ResourceManager images;

    Illustrations(StyledText text) {
        images = new LocalResourceManager(JFaceResources.getResources(), text);
        text.addPaintObjectListener(Illustrations::paint);
    }

    /** For the {@link #PLACE} at that offset. A picture that is wider than the room is scaled down. */
    StyleRange styleAt(int offset, String file, int room) {
        Image image = images.get(ImageDescriptor.createFromURL(Manual.find(file)));
        Rectangle size = image.getBounds();
        int width = Math.clamp(room, 1, (int) (size.width * LARGEST_SCALE));
        StyleRange style = new StyleRange(offset, PLACE.length(), null, null);
        style.metrics = new GlyphMetrics(size.height * width / size.width, 0, width);
        style.data = image;
        return style;
    }

    private static void paint(PaintObjectEvent event) {
        if (event.style.data instanceof Image image) {
            GlyphMetrics size = event.style.metrics;
            event.gc.setInterpolation(SWT.HIGH);
            int top = event.y + event.ascent - size.ascent;
            event.gc.drawImage(image, event.x, top, size.width, size.ascent);
            event.gc.drawRectangle(event.x, top, size.width - 1, size.ascent - 1);
        }
    }
}
