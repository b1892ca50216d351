package org.lifebench.analysis.internal.figure;

import java.util.Arrays;
import org.eclipse.jdt.annotation.Nullable;

/** A few cells in a dense grid that just holds them. Equal figures have equal cells, wherever they were found. */
public final class Figure {
    static final Figure EMPTY = new Figure(0, 0, new byte[0]);

    public final int width;
    public final int height;
    private final byte[] states;
    private final int hash;

    Figure(int width, int height, byte[] states) {
        this.width = width;
        this.height = height;
        this.states = states;
        this.hash = Arrays.hashCode(states) * 31 + width;
    }

    /** 0 outside the grid. */
    int state(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : states[y * width + x] & 0xff;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Figure figure && width == figure.width && Arrays.equals(states, figure.states);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
