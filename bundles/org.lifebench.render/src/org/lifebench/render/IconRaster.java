package org.lifebench.render;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lifebench.core.Icon;
import org.lifebench.core.Legend;
import org.lifebench.core.Rule;

/** Draws a rule's icons in place of its cells. */
public final class IconRaster {
    /** Golly's smallest icons are 7 pixels wide, beside a grid line. */
    private static final int SMALLEST_CELL = 8;

    private final int[] stateColours;
    private final int size;
    private final List<Integer> palette = new ArrayList<>();
    private final Map<Integer, Byte> indexes = new HashMap<>();

    private IconRaster(Raster cells) {
        this.stateColours = cells.palette();
        this.size = cells.scale();
        indexOf(stateColours[0]);
    }

    /**
     * The same raster if the cells are too small, or the rule has no icons.
     *
     * @param cells a pixel for each cell, with its state
     */
    public static Raster of(Raster cells, Rule rule) {
        return cells.scale() < SMALLEST_CELL || rule.legend().icons().isEmpty()
                ? cells
                : new IconRaster(cells).draw(cells, rule.legend());
    }

    /** One cell of a state, so many pixels wide, with its icon if it has one. */
    public static Raster ofState(Rule rule, Theme theme, int state, int size) {
        return of(new Raster(1, 1, new byte[] {(byte) state}, theme.statePalette(rule), size, 0, 0), rule);
    }

    private Raster draw(Raster cells, Legend legend) {
        Map<Integer, byte[]> tiles = new HashMap<>();
        int width = cells.width() * size;
        byte[] pixels = new byte[width * cells.height() * size];
        for (int at = 0; at < cells.pixels().length; at++) {
            if (cells.pixels()[at] != 0) {
                byte[] tile = tiles.computeIfAbsent(
                        cells.pixels()[at] & 0xff,
                        state -> tile(state, legend.icons().getOrDefault(state, List.of())));
                for (int row = 0; row < size; row++) {
                    System.arraycopy(
                            tile,
                            row * size,
                            pixels,
                            (at / cells.width() * size + row) * width + at % cells.width() * size,
                            size);
                }
            }
        }
        int[] colours =
                Arrays.copyOf(palette.stream().mapToInt(colour -> colour).toArray(), Theme.COLOURS);
        return new Raster(width, cells.height() * size, pixels, colours, 1, cells.x(), cells.y());
    }

    /** The first row and column are left for the grid. */
    private byte[] tile(int state, List<Icon> sizes) {
        int side = size - 1;
        Optional<Icon> nearest = sizes.stream().min(Comparator.comparingInt(icon -> Math.abs(icon.side() - side)));
        byte[] tile = new byte[size * size];
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                tile[(y + 1) * size + x + 1] = indexOf(
                        nearest.isEmpty()
                                ? stateColours[state]
                                : colourAt(nearest.get(), (x + 0.5) / side, (y + 0.5) / side, state));
            }
        }
        return tile;
    }

    private int colourAt(Icon icon, double across, double down, int state) {
        int pixel = icon.pixels().get((int) (down * icon.side()) * icon.side() + (int) (across * icon.side()));
        // Five strengths are smooth enough, and leave the palette room for fifty states.
        return icon.tinted()
                ? Theme.mix(stateColours[0], stateColours[state], Math.round((pixel & 0xff) / 63.75) / 4.0)
                : pixel == 0 ? stateColours[0] : pixel;
    }

    /** Once the palette is full, a new colour gets the nearest. */
    private byte indexOf(int colour) {
        return indexes.computeIfAbsent(colour, _ -> {
            if (palette.size() < Theme.COLOURS) {
                palette.add(colour);
                return (byte) (palette.size() - 1);
            }
            return (byte) palette.indexOf(
                    Collections.min(palette, Comparator.comparingInt(other -> distance(colour, other))));
        });
    }

    private static int distance(int one, int other) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs((one >> shift & 0xff) - (other >> shift & 0xff)))
                .sum();
    }
}
