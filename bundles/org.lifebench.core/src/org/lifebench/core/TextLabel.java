package org.lifebench.core;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/**
 * Words on a board, centred on a cell.
 *
 * @param zoom the pixels a cell at which it is meant to be read. As in LifeViewer, -4 stands for a quarter.
 */
public record TextLabel(BigDecimal x, BigDecimal y, BigDecimal zoom, String text) {
    /** It can be read from so many doublings of the zoom away. */
    private static final int ZOOM_REACH = 2;

    /** The furthest that LifeViewer lets a label be, in doublings. */
    private static final int LEAST_DOUBLINGS = -11;

    /** @param doublings a cell is 2 to this power pixels wide */
    public static TextLabel at(Bounds cell, int doublings, String text) {
        BigDecimal size = BigDecimal.TWO.pow(Math.abs(Math.max(doublings, LEAST_DOUBLINGS)));
        return new TextLabel(
                new BigDecimal(cell.x()), new BigDecimal(cell.y()), doublings < 0 ? size.negate() : size, text);
    }

    public Bounds cell() {
        return new Bounds(nearest(x), nearest(y), BigInteger.ONE, BigInteger.ONE);
    }

    private static BigInteger nearest(BigDecimal position) {
        return position.setScale(0, RoundingMode.HALF_UP).toBigInteger();
    }

    public TextLabel moved(BigInteger dx, BigInteger dy) {
        return new TextLabel(x.add(new BigDecimal(dx)), y.add(new BigDecimal(dy)), zoom, text);
    }

    public TextLabel withText(String changed) {
        return new TextLabel(x, y, zoom, changed);
    }

    public boolean showsAt(int doublings) {
        return Math.abs(Math.max(doublings, LEAST_DOUBLINGS) - doublings(zoom)) <= ZOOM_REACH;
    }

    /** The power of two that is nearest to one of LifeViewer's zooms. */
    static int doublings(BigDecimal zoom) {
        return zoom.signum() == 0
                ? 0
                : (int) Math.round(zoom.signum() * Math.log(zoom.abs().doubleValue()) / Math.log(2));
    }
}
