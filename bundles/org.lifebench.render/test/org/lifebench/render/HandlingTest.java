package org.lifebench.render;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lifebench.core.Bounds;
import org.lifebench.core.LifeException;
import org.lifebench.testkit.Installation;

/** Scroll bars, the edges of a selection, and cells seen from far away. */
class HandlingTest {
    private static final Viewport VIEW = Viewport.INITIAL.resized(400, 300);

    @Test
    void aScrollBarReachesPastBothEndsOfAnyPattern() {
        Bounds wide = new Bounds(BigInteger.ZERO, BigInteger.ZERO, BigInteger.TEN.pow(30), BigInteger.ONE);
        ScrollRange range = ScrollRange.of(true, VIEW, Optional.of(wide));
        int end = ScrollRange.STEPS - range.thumb();
        assertEquals(-25, range.scrolled(VIEW, 0).middle().x().intValue());
        assertEquals(
                wide.right().add(BigInteger.valueOf(25)),
                range.scrolled(VIEW, end).middle().x());
        assertEquals(end, range.position(range.scrolled(VIEW, end)));
        assertEquals(VIEW.centreY(), range.scrolled(VIEW, end).centreY());
    }

    @Test
    void theViewScrollsOnlyTowardsAPointerOutsideIt() {
        assertEquals(VIEW, VIEW.scrolledTowards(5, 290));
        assertEquals(VIEW.panned(21, -11), VIEW.scrolledTowards(440, -20));
    }

    @Test
    void anEdgeOrACornerIsTakenFromNearItAndMayPassItsOpposite() {
        Bounds area = Bounds.of(0, 0, 4, 3);
        assertEquals(Optional.empty(), Edges.near(VIEW, area, 230, 170));
        assertEquals(Optional.empty(), Edges.near(VIEW, area, 264, 100));
        Edges right = Edges.near(VIEW, area, 266, 170).orElseThrow();
        assertEquals(Bounds.of(0, 0, 6, 3), right.dragged(area, Bounds.of(4, 1, 1, 1), Bounds.of(6, 9, 1, 1)));
        Edges corner = Edges.near(VIEW, area, 199, 151).orElseThrow();
        assertEquals(Bounds.of(3, -2, 3, 5), corner.dragged(area, Bounds.of(0, 0, 1, 1), Bounds.of(5, -2, 1, 1)));
    }

    @ParameterizedTest
    @EnumSource(Themes.class)
    void aLoneCellShowsFromFarAway(Themes themes) throws LifeException {
        Theme theme = themes.theme(false);
        Viewport far = VIEW.zoomedAt(-30, 200, 150);
        Raster cells = Raster.of(new Installation().board("x = 1, y = 1\no!"), far, theme, false);
        int full = cells.solid().colourAt(200, 150);
        assertEquals(cells.palette()[Theme.COLOURS - 1], full);
        assertEquals(Theme.mix(theme.dead(), full, 0.7) >> 20, cells.colourAt(200, 150) >> 20);
        Raster larger = cells.withSpecksEnlarged();
        assertEquals(
                4,
                IntStream.range(0, larger.pixels().length)
                        .filter(at -> larger.pixels()[at] != 0)
                        .count());
    }
}
