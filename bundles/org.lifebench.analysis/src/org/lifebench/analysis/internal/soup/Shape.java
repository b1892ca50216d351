package org.lifebench.analysis.internal.soup;

import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.analysis.internal.figure.Piece;
import org.lifebench.core.Pattern;
import org.lifebench.core.PatternBuilder;

/** A few rows of cells, as the key of a table. The one that a {@link ClusterFinder} gives is used again, so a table keeps a copy. */
final class Shape {
    final long[] rows;
    int height;

    Shape(int mostRows) {
        this.rows = new long[mostRows];
    }

    static Shape of(Piece piece) {
        Shape shape = new Shape(piece.figure().height);
        shape.height = shape.rows.length;
        piece.forEachCell((x, y, _) -> shape.rows[(int) (y - piece.y())] |= 1L << x - piece.x());
        return shape;
    }

    Shape copy() {
        Shape copy = new Shape(height);
        copy.height = height;
        System.arraycopy(rows, 0, copy.rows, 0, height);
        return copy;
    }

    Pattern pattern() {
        return new PatternBuilder().rows(0, 0, 0, rows, 0, height).build();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape shape && Arrays.equals(rows, 0, height, shape.rows, 0, shape.height);
    }

    @Override
    public int hashCode() {
        long hash = 0;
        for (int row = 0; row < height; row++) {
            hash = (hash + rows[row] + 1) * 0x9e3779b97f4a7c15L;
        }
        return (int) (hash >>> Integer.SIZE);
    }
}
