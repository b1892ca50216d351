package org.lifebench.ui;

import java.util.Arrays;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Transform;
import org.lifebench.render.Raster;

/** Puts rasters on screen. */
public final class Rasters {
    private Rasters() {}

    /** One image a frame, enlarged without smoothing. */
    public static void draw(GC gc, Raster raster) {
        RGB[] colours =
                Arrays.stream(raster.palette()).mapToObj(BoardColour::unpack).toArray(RGB[]::new);
        Image image = new Image(
                gc.getDevice(),
                new ImageData(raster.width(), raster.height(), 8, new PaletteData(colours), 1, raster.pixels()));
        try {
            gc.setBackground(new Color(colours[0]));
            gc.fillRectangle(gc.getClipping());
            if (raster.scale() == 1 && SWT.getPlatform().equals("gtk")) {
                fill(gc, image, raster);
            } else {
                gc.setInterpolation(SWT.NONE);
                gc.drawImage(
                        image,
                        0,
                        0,
                        raster.width(),
                        raster.height(),
                        raster.x(),
                        raster.y(),
                        raster.width() * raster.scale(),
                        raster.height() * raster.scale());
            }
        } finally {
            image.dispose();
        }
    }

    /** On GTK, drawImage copies the whole image back just to learn its size. Filling with it takes a third of the time. */
    private static void fill(GC gc, Image image, Raster raster) {
        org.eclipse.swt.graphics.Pattern paint = new org.eclipse.swt.graphics.Pattern(gc.getDevice(), image);
        Transform shift = new Transform(gc.getDevice());
        try {
            shift.translate(raster.x(), raster.y());
            gc.setTransform(shift);
            gc.setBackgroundPattern(paint);
            gc.fillRectangle(0, 0, raster.width(), raster.height());
            gc.setBackgroundPattern(null);
            gc.setTransform(null);
        } finally {
            shift.dispose();
            paint.dispose();
        }
    }
}
