package org.lifebench.core.internal;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.LongSummaryStatistics;
import java.util.Set;
import org.lifebench.core.Bounds;
import org.lifebench.core.Quad;

/** Finds a tree's bounds by following only the quads along each edge. */
public final class Extent {
    /** An edge, by the two quarters that touch it. */
    private enum Edge {
        LEFT(0, 2),
        RIGHT(1, 3),
        TOP(0, 1),
        BOTTOM(2, 3);

        private final int first;
        private final int second;

        Edge(int first, int second) {
            this.first = first;
            this.second = second;
        }
    }

    /** The columns and the rows of a leaf that have a live cell, as bits. */
    private record Lines(long columns, long rows) {
        static Lines of(Quad leaf) {
            long columns = 0;
            long rows = 0;
            for (int y = 0; y < Quad.LEAF_SIZE; y++) {
                long cells = leaf.occupied(y);
                columns |= cells;
                rows |= cells == 0 ? 0 : 1L << y;
            }
            return new Lines(columns, rows);
        }

        int margin(Edge edge) {
            return switch (edge) {
                case LEFT -> Long.numberOfTrailingZeros(columns);
                case RIGHT -> Long.numberOfLeadingZeros(columns);
                case TOP -> Long.numberOfTrailingZeros(rows);
                case BOTTOM -> Long.numberOfLeadingZeros(rows);
            };
        }
    }

    /** Up to this level, looking at every leaf is quicker than following the edges. */
    private static final int HIGHEST_WALKED = Quad.LEAF_LEVEL + 2;

    private Extent() {}

    /** @param root not empty */
    public static Bounds of(Quad root, BigInteger left, BigInteger top) {
        if (root.level() <= HIGHEST_WALKED) {
            return ofEveryLeaf(root, left, top);
        }
        BigInteger side = BigInteger.ONE.shiftLeft(root.level());
        BigInteger west = margin(root, Edge.LEFT);
        BigInteger north = margin(root, Edge.TOP);
        return new Bounds(
                left.add(west),
                top.add(north),
                side.subtract(west).subtract(margin(root, Edge.RIGHT)),
                side.subtract(north).subtract(margin(root, Edge.BOTTOM)));
    }

    private static Bounds ofEveryLeaf(Quad root, BigInteger left, BigInteger top) {
        LongSummaryStatistics across = new LongSummaryStatistics();
        LongSummaryStatistics down = new LongSummaryStatistics();
        Walks.leaves(root, 0, 0, (x, y, leaf) -> {
            Lines lines = Lines.of(leaf);
            across.accept(x + lines.margin(Edge.LEFT));
            across.accept(x + Quad.LEAF_SIZE - lines.margin(Edge.RIGHT));
            down.accept(y + lines.margin(Edge.TOP));
            down.accept(y + Quad.LEAF_SIZE - lines.margin(Edge.BOTTOM));
        });
        return new Bounds(
                left.add(BigInteger.valueOf(across.getMin())),
                top.add(BigInteger.valueOf(down.getMin())),
                BigInteger.valueOf(across.getMax() - across.getMin()),
                BigInteger.valueOf(down.getMax() - down.getMin()));
    }

    /** The number of empty rows or columns along an edge. */
    private static BigInteger margin(Quad root, Edge edge) {
        BigInteger margin = BigInteger.ZERO;
        Set<Quad> outermost = Set.of(root);
        for (int level = root.level(); level > Quad.LEAF_LEVEL; level--) {
            Set<Quad> next = occupiedChildren(outermost, edge.first, edge.second);
            if (next.isEmpty()) {
                margin = margin.setBit(level - 1);
                next = occupiedChildren(outermost, 3 - edge.first, 3 - edge.second);
            }
            outermost = next;
        }
        int inLeaves = Quad.LEAF_SIZE;
        for (Quad leaf : outermost) {
            inLeaves = Math.min(inLeaves, Lines.of(leaf).margin(edge));
        }
        return margin.add(BigInteger.valueOf(inLeaves));
    }

    private static Set<Quad> occupiedChildren(Set<Quad> parents, int first, int second) {
        Set<Quad> children = new HashSet<>();
        for (Quad parent : parents) {
            children.add(parent.child(first));
            children.add(parent.child(second));
        }
        children.removeIf(Quad::isEmpty);
        return children;
    }
}
