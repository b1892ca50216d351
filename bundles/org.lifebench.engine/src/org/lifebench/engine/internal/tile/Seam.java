package org.lifebench.engine.internal.tile;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.lifebench.core.Cell;
import org.lifebench.core.Topology;

/**
 * How to fill the part of one tile's block that lies past the board's edge. It is worked out once, cell by cell, from the
 * topology, and kept as runs of bits to copy.
 */
final class Seam {
    /** Bits of a source tile's row, which go to the block's row in order ({@code step} 1) or reversed (-1). */
    private record Run(int row, int bit, int source, int sourceRow, int sourceBit, int length, int step) {}

    private final List<Run> found = new ArrayList<>();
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
        for (int row = 0; row < rows; row++) {
            for (int bit = 0; bit < columns; bit++) {
                if (board.contains(left + bit, top + row)) {
                    onBoard[row] |= 1L << bit;
                    continue;
                }
                Cell seen = board.resolve(left + bit, top + row);
                hasDeadCells |= seen == null;
                if (seen != null) {
                    living[row] |= 1L << bit;
                    int source = tiles.holding(seen.x(), seen.y());
                    int sourceBit = (int) (seen.x() - tiles.left(source)) + Tiles.MARGIN;
                    add(new Run(row, bit, source, (int) (seen.y() - tiles.top(source)), sourceBit, 1, 1));
                }
            }
            living[row] |= onBoard[row];
        }
        runs = found.toArray(new Run[0]);
        BitSet distinct = new BitSet();
        found.forEach(run -> distinct.set(run.source()));
        sources = distinct.stream().toArray();
        found.clear();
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

    private void add(Run cell) {
        if (!found.isEmpty()) {
            Run last = found.getLast();
            int step = last.length() > 1 ? last.step() : Integer.signum(cell.sourceBit() - last.sourceBit());
            if (step != 0
                    && cell.row() == last.row()
                    && cell.bit() == last.bit() + last.length()
                    && cell.source() == last.source()
                    && cell.sourceRow() == last.sourceRow()
                    && cell.sourceBit() == last.sourceBit() + step * last.length()) {
                found.set(
                        found.size() - 1,
                        new Run(
                                last.row(),
                                last.bit(),
                                last.source(),
                                last.sourceRow(),
                                last.sourceBit(),
                                last.length() + 1,
                                step));
                return;
            }
        }
        found.add(cell);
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
