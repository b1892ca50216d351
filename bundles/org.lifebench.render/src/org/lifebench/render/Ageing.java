package org.lifebench.render;

import java.math.BigInteger;
import java.util.Optional;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;

/**
 * Colours the cells of a two-state board by how long they have been alive, and leaves a fading trail where they have died.
 * It knows only the frames that it has drawn, and only the cells that were in view.
 */
public final class Ageing {
    /** A shade of 0 is dead; up to this it is a live cell's age; and beyond, the time since death added to this. */
    private static final int OLDEST = 60;

    private static final int TRAIL = 40;
    private static final double TRAIL_STRENGTH = 0.75;

    private byte[] shades = {};
    private Bounds area = Bounds.of(0, 0, 1, 1);
    private BigInteger generation = BigInteger.ZERO;

    /** A plain raster if the board has more states, or is too far away to show single cells. */
    public Raster raster(Board board, Viewport view, Theme theme, boolean outlines, boolean ages, boolean trails) {
        BigInteger elapsed = board.generation().subtract(generation);
        generation = board.generation();
        boolean shown = (ages || trails) && view.zoom() >= 0 && board.rule().states() == 2;
        if (!shown || elapsed.signum() < 0) {
            shades = new byte[0];
        }
        if (!shown) {
            return Raster.of(board, view, theme, outlines);
        }
        int step =
                elapsed.min(BigInteger.valueOf(TRAIL / 4)).max(BigInteger.ZERO).intValue();
        int[] palette = theme.statePalette(board.rule());
        for (int age = 1; age <= OLDEST; age++) {
            palette[age] = Theme.mix(theme.alive(), theme.dying(), ages ? Math.sqrt((age - 1.0) / (OLDEST - 1)) : 0);
        }
        for (int since = 1; since <= TRAIL; since++) {
            palette[OLDEST + since] =
                    Theme.mix(theme.dead(), theme.faded(), trails ? TRAIL_STRENGTH * (TRAIL + 1 - since) / TRAIL : 0);
        }
        return Raster.of(
                view,
                Optional.empty(),
                palette,
                outlines,
                (left, top, columns, rows) -> age(
                        Sampler.sample(board.pattern(), left, top, 0, columns, rows),
                        new Bounds(left, top, BigInteger.valueOf(columns), BigInteger.valueOf(rows)),
                        step));
    }

    private byte[] age(byte[] cells, Bounds now, int step) {
        if (shades.length > 0) {
            now.intersection(area).ifPresent(both -> {
                int width = both.width().intValue();
                for (int row = 0; row < both.height().intValue(); row++) {
                    int from = index(area, both, row);
                    int to = index(now, both, row);
                    for (int x = 0; x < width; x++) {
                        cells[to + x] = (byte) next(shades[from + x], cells[to + x] != 0, step);
                    }
                }
            });
        }
        area = now;
        shades = cells;
        return cells;
    }

    private static int index(Bounds whole, Bounds part, int row) {
        return (part.y().subtract(whole.y()).intValue() + row) * whole.width().intValue()
                + part.x().subtract(whole.x()).intValue();
    }

    /** With no time elapsed the change is an edit, which leaves no trail. */
    private static int next(int shade, boolean alive, int step) {
        boolean wasAlive = shade > 0 && shade <= OLDEST;
        if (alive) {
            return wasAlive ? Math.min(shade + step, OLDEST) : 1;
        }
        if (wasAlive) {
            return step == 0 ? 0 : OLDEST + 1;
        }
        return shade == 0 || shade + step > OLDEST + TRAIL ? 0 : shade + step;
    }
}
