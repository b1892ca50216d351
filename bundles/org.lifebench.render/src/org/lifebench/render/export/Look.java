package org.lifebench.render.export;

import java.util.OptionalInt;
import org.lifebench.render.Theme;

/**
 * How an exported picture looks.
 *
 * @param cellSize in pixels; if none is given, the picture is fitted to the size
 * @param size the longest side of a fitted picture, in pixels
 */
public record Look(OptionalInt cellSize, int size, boolean grid, Theme theme) {
    public static final int USUAL_SIZE = 800;
    public static final int SMALLEST_SIZE = 16;
}
