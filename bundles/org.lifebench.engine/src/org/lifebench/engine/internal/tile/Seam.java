package org.lifebench.engine.internal.tile;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.core.Cell;
import org.lifebench.core.Topology;

/**
 * How to fill the part of one tile's block that lies past the board's edge. It is worked out once from the
 * topology, and kept as runs of bits to copy.
 */
final class Seam {
    /** Bits of a source tile's row, which go to the block's row in order ({@code step} 1) or reversed (-1). */
    private record Run(int row, int bit, int source, int sourceRow, int sourceBit, int length, int step) {}

    private final Run[] runs;
    private final int[] sources;

    /** For each row of the block, the cells that are not always dead. */
    private final long[] living = new long[Tiles.BLOCK];

    /** For each row of the block, the cells that are on the board. */
    private final long[] onBoard = new long[Tiles.BLOCK];

    private boolean hasDeadCells;

    /** Makes the tiles that it reads, if they are absent. */
    Seam(Tiles tiles, int tile) {
        Topology board = tiles.topology;
        long left = tiles.left(tile) - Tiles.MARGIN;
        long top = tiles.top(tile) - Tiles.MARGIN;
        // A tile may overhang the board. Cells further out than the margin cannot reach it in one pass.
        int columns = span(board.width(), board.left() - left);
        int rows = span(board.height(), board.top() - top);
        List<Run> found = new ArrayList<>();
        int firstOn = board.width() == 0 ? 0 : (int) Math.max(0, board.left() - left);
        int endOn = board.width() == 0 ? Tiles.BLOCK : (int) Math.min(Tiles.BLOCK, board.left() + board.width() - left);
        for (int row = 0; row < rows; row++) {
            onBoard[row] = board.contains(left + firstOn, top + row) ? -1L << firstOn & -1L >>> Tiles.BLOCK - endOn : 0;
            living[row] = onBoard[row];
            for (long off = ~onBoard[row] & -1L >>> Tiles.BLOCK - columns; off != 0; ) {
                int bit = Long.numberOfTrailingZeros(off);
                Run run = run(tiles, left + bit, top + row, row, bit, Long.numberOfTrailingZeros(~(off >>> bit)));
                long cells = (run == null ? 1 : (1L << run.length()) - 1) << bit;
                hasDeadCells |= run == null;
                if (run != null) {
                    living[row] |= cells;
                    found.add(run);
                }
                off &= ~cells;
            }
        }
        runs = found.toArray(new Run[0]);
        BitSet distinct = new BitSet();
        found.forEach(run -> distinct.set(run.source()));
        sources = distinct.stream().toArray();
    }

    static boolean isNeededBy(Tiles tiles, int tile) {
        long left = tiles.left(tile) - Tiles.MARGIN;
        long top = tiles.top(tile) - Tiles.MARGIN;
        return !tiles.topology.contains(left, top)
                || !tiles.topology.contains(left + Tiles.BLOCK - 1, top + Tiles.BLOCK - 1);
    }

    private static int span(long side, long boardStart) {
        return side == 0 ? Tiles.BLOCK : (int) Math.min(Tiles.BLOCK, boardStart + side + Tiles.MARGIN);
    }

    /** The longest run, of at most {@code room} cells, that starts at (x, y); null if that cell is always dead. */
    private static @Nullable Run run(Tiles tiles, long x, long y, int row, int bit, int room) {
        Topology board = tiles.topology;
        Cell seen = board.resolve(x, y);
        if (seen == null) {
            return null;
        }
        int source = tiles.holding(seen.x(), seen.y());
        int column = (int) (seen.x() - tiles.left(source));
        // Within one copy of the board, a row maps to a row, forwards or backwards, or else to a column.
        long toCopysEdge = board.width() == 0 ? room : board.width() - Math.floorMod(x - board.left(), board.width());
        Cell next = toCopysEdge > 1 ? board.resolve(x + 1, y) : null;
        long step = next == null ? 0 : next.x() - seen.x();
        long toBoardsEdge = board.width() == 0 ? room : board.left() + board.width() - seen.x();
        long toSourcesEdge = step == 1 ? Math.min(Tiles.SIZE - column, toBoardsEdge) : step == -1 ? column + 1 : 1;
        int length = (int) Math.min(Math.min(room, toSourcesEdge), toCopysEdge);
        return new Run(
                row,
                bit,
                source,
                (int) (seen.y() - tiles.top(source)),
                column + Tiles.MARGIN,
                length,
                step < 0 ? -1 : 1);
    }

    /** The tiles that it reads. Seeing is mutual, so these are also the tiles that read this one across the edge. */
    int[] sources() {
        return sources;
    }

    long bytes() {
        return 2L * Tiles.BLOCK * Long.BYTES + 48L * runs.length;
    }

    /** @param first the index in {@code strip} of the block's first row of that plane */
    void fill(Tiles tiles, int plane, long[] strip, int first) {
        for (Run run : runs) {
            long word = tiles.cells[run.source()][tiles.current[run.source()] + plane * Tiles.SIZE + run.sourceRow()];
            long bits =
                    run.step() > 0 ? word >>> run.sourceBit() : Long.reverse(word) >>> Long.SIZE - 1 - run.sourceBit();
            strip[first + run.row()] |= (bits & (1L << run.length()) - 1) << run.bit();
        }
    }

    /** After each generation: kills what was born where cells are always dead. */
    void clearDead(long[] strip, int first) {
        if (hasDeadCells) {
            mask(strip, first, living);
        }
    }

    /** After a pass: kills the copies, so that a tile that overhangs the board does not keep them. */
    void clearOffBoard(long[] strip, int first) {
        mask(strip, first, onBoard);
    }

    private static void mask(long[] strip, int first, long[] kept) {
        for (int row = 0; row < Tiles.BLOCK; row++) {
            strip[first + row] &= kept[row];
        }
    }
}
