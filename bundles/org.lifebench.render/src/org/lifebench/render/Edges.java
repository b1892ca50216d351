package org.lifebench.render;

import java.math.BigInteger;
import java.util.Optional;
import org.lifebench.core.Bounds;

/**
 * The edge or corner of a rectangle that the pointer has hold of.
 *
 * @param across -1 for the left edge, 1 for the right, and 0 for neither
 * @param down the same for the top and the bottom
 */
public record Edges(int across, int down) {
    /** In pixels. Inside, it is less for a small rectangle, whose middle is for moving it. */
    private static final int REACH = 5;

    public static Optional<Edges> near(Viewport view, Bounds area, int x, int y) {
        int[] corners = view.outline(area);
        int top = corners[1];
        int bottom = corners[5];
        int slant = (int) ((long) (corners[6] - corners[0]) * (y - top) / Math.max(1, bottom - top));
        int left = corners[0] + slant;
        int right = corners[2] + slant;
        Edges edges = new Edges(side(x, left, right), side(y, top, bottom));
        boolean close = x >= left - REACH && x <= right + REACH && y >= top - REACH && y <= bottom + REACH;
        return Optional.of(edges).filter(_ -> close && (edges.across != 0 || edges.down != 0));
    }

    private static int side(int position, int start, int end) {
        int inside = Math.min(REACH, (end - start) / 5);
        return position < start + inside ? -1 : position >= end - inside ? 1 : 0;
    }

    /** The rectangle once they have gone as far as from one cell to another. An edge may pass the opposite one. */
    public Bounds dragged(Bounds area, Bounds from, Bounds to) {
        BigInteger dx = to.x().subtract(from.x());
        BigInteger dy = to.y().subtract(from.y());
        return cell(moved(area.x(), across < 0, dx), moved(area.y(), down < 0, dy))
                .union(cell(
                        moved(area.right().subtract(BigInteger.ONE), across > 0, dx),
                        moved(area.bottom().subtract(BigInteger.ONE), down > 0, dy)));
    }

    private static BigInteger moved(BigInteger position, boolean held, BigInteger distance) {
        return held ? position.add(distance) : position;
    }

    private static Bounds cell(BigInteger x, BigInteger y) {
        return new Bounds(x, y, BigInteger.ONE, BigInteger.ONE);
    }
}
