package org.lifebench.render;

import java.math.BigInteger;

/** Triangles as squares with slanted sides. Each is two cells wide at its base, and gives the two corners at its tip to its neighbours in the row. */
final class Triangles {
    /** Smaller cells are drawn as squares. */
    static final int SMALLEST = 4;

    private Triangles() {}

    /** Which cell a pixel of a square belongs to: -1 for the one to the left, 0 or 1. */
    static int owner(int x, int y, int size, boolean pointsUp) {
        double halfWidth = pointsUp ? y + 0.5 : size - y - 0.5;
        double offset = x + 0.5 - size / 2.0;
        // The quarter pixel gives a pixel on the edge to just one of the two triangles.
        return size < SMALLEST || Math.abs(offset) < halfWidth + (pointsUp ? 0.25 : -0.25) ? 0 : offset < 0 ? -1 : 1;
    }

    /** Every pixel of a view in which the cells are large enough. */
    static byte[] pixels(Raster.Source source, Viewport view, boolean outlined) {
        int size = view.cellSize();
        BigInteger firstColumn = view.left().shiftRight(view.zoom()).subtract(BigInteger.ONE);
        BigInteger firstRow = view.top().shiftRight(view.zoom());
        int offsetX = view.left().subtract(firstColumn.shiftLeft(view.zoom())).intValue();
        int offsetY = view.top().intValue() & size - 1;
        int columns = (offsetX + view.width()) / size + 2;
        byte[] samples = source.sample(firstColumn, firstRow, columns, (offsetY + view.height()) / size + 1);
        long corner = firstColumn.add(firstRow).longValue();
        byte[] pixels = new byte[view.width() * view.height()];
        for (int y = 0; y < view.height(); y++) {
            int row = offsetY + y >> view.zoom();
            int inSquare = offsetY + y & size - 1;
            int previous = -1;
            for (int x = 0; x < view.width(); x++) {
                int square = offsetX + x >> view.zoom();
                int column = square
                        + owner(
                                offsetX + x & size - 1,
                                inSquare,
                                size,
                                view.layout().pointsUp(corner + square, row));
                boolean edge = outlined && (inSquare == 0 || x > 0 && column != previous);
                pixels[y * view.width() + x] = edge ? (byte) (Theme.COLOURS - 1) : samples[row * columns + column];
                previous = column;
            }
        }
        return pixels;
    }
}
