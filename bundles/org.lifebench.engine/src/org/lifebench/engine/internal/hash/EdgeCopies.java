package org.lifebench.engine.internal.hash;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.lifebench.core.Bounds;
import org.lifebench.core.Cell;
import org.lifebench.core.Pattern;
import org.lifebench.core.PatternBuilder;
import org.lifebench.core.Topology;

/** The ring of cells that a bounded board sees just past its edges. With it, a step on the open plane is right inside. */
final class EdgeCopies {
    private EdgeCopies() {}

    static Pattern around(Pattern cells, Topology board) {
        PatternBuilder ring = new PatternBuilder();
        for (Bounds edge : edges(cells, board)) {
            cells.crop(edge).forEachRun((left, y, length, state) -> {
                for (long x = left; x < left + length; x++) {
                    // Seeing is mutual: a cell's copies lie next to the cells that it sees across the edge.
                    Cell original = new Cell(x, y);
                    forEachSeen(
                            board,
                            original,
                            (_, across) -> forEachSeen(board, across, (position, seen) -> {
                                if (seen.equals(original)) {
                                    ring.set(position.x(), position.y(), state);
                                }
                            }));
                }
            });
        }
        return ring.build();
    }

    private static List<Bounds> edges(Pattern cells, Topology board) {
        List<Bounds> edges = new ArrayList<>();
        cells.bounds().map(board::area).ifPresent(area -> {
            if (board.width() != 0) {
                edges.add(new Bounds(area.x(), area.y(), BigInteger.ONE, area.height()));
                edges.add(new Bounds(area.right().subtract(BigInteger.ONE), area.y(), BigInteger.ONE, area.height()));
            }
            if (board.height() != 0) {
                edges.add(new Bounds(area.x(), area.y(), area.width(), BigInteger.ONE));
                edges.add(new Bounds(area.x(), area.bottom().subtract(BigInteger.ONE), area.width(), BigInteger.ONE));
            }
        });
        return edges;
    }

    /** Gives each position off the board that is next to a cell, and the board's cell that is seen there. */
    private static void forEachSeen(Topology board, Cell cell, BiConsumer<Cell, Cell> action) {
        for (int i = 0; i < 9; i++) {
            long x = cell.x() + i % 3 - 1;
            long y = cell.y() + i / 3 - 1;
            Cell seen = board.contains(x, y) ? null : board.resolve(x, y);
            if (seen != null) {
                action.accept(new Cell(x, y), seen);
            }
        }
    }
}
