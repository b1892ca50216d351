package org.lifebench.ui;

import java.util.Arrays;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;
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
        } finally {
            image.dispose();
        }
    }
}
