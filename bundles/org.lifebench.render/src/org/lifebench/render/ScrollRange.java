package org.lifebench.render;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lifebench.core.Bounds;

/**
 * What a scroll bar stands for: the places of a window's centre along one axis, in the units of {@link Viewport}. It spans the
 * pattern and the window, with a window's length to spare at both ends, so that the user can always go on.
 *
 * @param window its length
 */
public record ScrollRange(boolean horizontal, BigInteger first, BigInteger last, BigInteger window) {
    /** The positions of a bar. */
    public static final int STEPS = 100_000;

    private static final int LEAST_THUMB = STEPS / 25;

    public static ScrollRange of(boolean horizontal, Viewport view, Optional<Bounds> cells) {
        BigInteger window = view.fine(horizontal ? view.width() : view.height());
        Stream<Viewport> corners = cells.stream()
                .flatMap(box -> Stream.of(box.x(), box.right())
                        .flatMap(x -> Stream.of(box.y(), box.bottom())
                                .map(y -> view.centredOn(new Bounds(x, y, BigInteger.ONE, BigInteger.ONE)))));
        List<BigInteger> places = Stream.concat(Stream.of(view), corners)
                .map(it -> horizontal ? it.centreX() : it.centreY())
                .toList();
        return new ScrollRange(
                horizontal,
                Collections.min(places).subtract(window),
                Collections.max(places).add(window),
                window);
    }

    public int thumb() {
        return Math.max(LEAST_THUMB, share(window, STEPS, last.subtract(first).add(window)));
    }

    public int position(Viewport view) {
        return share(
                (horizontal ? view.centreX() : view.centreY()).subtract(first), STEPS - thumb(), last.subtract(first));
    }

    public Viewport scrolled(Viewport view, int position) {
        BigInteger centre = first.add(last.subtract(first)
                .multiply(BigInteger.valueOf(position))
                .divide(BigInteger.valueOf(STEPS - thumb())));
        return new Viewport(
                horizontal ? centre : view.centreX(),
                horizontal ? view.centreY() : centre,
                view.zoom(),
                view.width(),
                view.height(),
                view.layout());
    }

    private static int share(BigInteger part, int steps, BigInteger whole) {
        return part.multiply(BigInteger.valueOf(steps)).divide(whole).intValue();
    }
}
