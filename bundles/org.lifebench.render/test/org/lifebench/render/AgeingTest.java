package org.lifebench.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.math.BigInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.Pattern;
import org.lifebench.core.TableRule;
import org.lifebench.core.Topology;
import org.lifebench.core.Transitions;

class AgeingTest {
    private static final Theme THEME = Themes.NIGHT.theme(false);
    private static final Viewport VIEW = new Viewport(BigInteger.ZERO, BigInteger.ZERO, 0, 20, 20, Layout.SQUARES);

    private final Ageing ageing = new Ageing();

    private int colourAtOrigin(boolean alive, int generation, Viewport view) {
        Board board = new Board(
                alive ? Pattern.filled(Bounds.of(0, 0, 1, 1), 1) : Pattern.EMPTY,
                new TableRule("B/S", new Transitions(_ -> false), 2, false),
                Topology.UNBOUNDED,
                BigInteger.valueOf(generation));
        Raster raster = ageing.raster(board, view, THEME, false, true, true);
        int[] corners = view.outline(Bounds.of(0, 0, 1, 1));
        return raster.palette()[raster.pixels()[(corners[1] - raster.y()) * raster.width() + corners[0] - raster.x()]];
    }

    @Test
    void aCellAgesThroughAPanAndThenFades() {
        assertEquals(THEME.alive(), colourAtOrigin(true, 0, VIEW));
        IntStream.range(1, 80).forEach(generation -> colourAtOrigin(true, generation, VIEW));
        assertEquals(THEME.dying(), colourAtOrigin(true, 80, VIEW.panned(3, -4)));
        assertNotEquals(THEME.dead(), colourAtOrigin(false, 81, VIEW));
        IntStream.range(82, 130).forEach(generation -> colourAtOrigin(false, generation, VIEW));
        assertEquals(THEME.dead(), colourAtOrigin(false, 130, VIEW));
    }

    @Test
    void erasingAndSteppingBackLeaveNoTrail() {
        colourAtOrigin(true, 5, VIEW);
        assertEquals(THEME.dead(), colourAtOrigin(false, 5, VIEW));
        colourAtOrigin(true, 6, VIEW);
        assertEquals(THEME.dead(), colourAtOrigin(false, 5, VIEW));
    }
}
