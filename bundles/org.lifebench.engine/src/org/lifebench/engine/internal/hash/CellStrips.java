package org.lifebench.engine.internal.hash;

import java.util.Arrays;
import java.util.Objects;
import org.lifebench.core.Quad;
import org.lifebench.core.Rule;
import org.lifebench.engine.internal.kernel.Kernel;

/** Advances a strip of squares by asking the rule about each cell that can still reach a centre. */
final class CellStrips implements LeafStepper.Strips {
    private final Rule rule;
    private final int side;
    private final int planes;
    private final int[] first;
    private final int[] second;
    private final int[] block = new int[9];

    CellStrips(Rule rule, int side) {
        this.rule = rule;
        this.side = side;
        this.planes = Quad.planesFor(rule.states() - 1);
        this.first = new int[side * side];
        this.second = new int[side * side];
    }

    @Override
    public long[] advance(long[] strip, int squares, int generations, boolean odd) {
        for (int square = 0; square < squares; square++) {
            int row = LeafStepper.rowOf(square, side);
            int column = LeafStepper.columnOf(square, side);
            int[] from = first;
            int[] to = second;
            read(strip, row, column, from);
            for (int done = 1; done <= generations; done++) {
                advance(from, to, side / 4 - (generations - done), odd ^ done % 2 == 0);
                int[] stepped = to;
                to = from;
                from = stepped;
            }
            writeCentre(from, strip, row, column);
        }
        return strip;
    }

    private void read(long[] strip, int row, int column, int[] cells) {
        Arrays.fill(cells, 0);
        for (int plane = 0; plane < planes; plane++) {
            for (int y = 0; y < side; y++) {
                long left = strip[plane * Kernel.STRIDE + row + y] >>> column & (1L << side) - 1;
                for (; left != 0; left &= left - 1) {
                    cells[y * side + Long.numberOfTrailingZeros(left)] |= 1 << plane;
                }
            }
        }
    }

    private void advance(int[] from, int[] to, int margin, boolean odd) {
        for (int y = margin; y < side - margin; y++) {
            for (int x = margin; x < side - margin; x++) {
                int any = 0;
                for (int i = 0; i < 9; i++) {
                    block[i] = from[(y - 1 + i / 3) * side + x - 1 + i % 3];
                    any |= block[i];
                }
                to[y * side + x] = any == 0 ? 0 : Objects.checkIndex(rule.next(block, odd), rule.states());
            }
        }
    }

    private void writeCentre(int[] cells, long[] strip, int row, int column) {
        for (int plane = 0; plane < planes; plane++) {
            for (int y = side / 4; y < side - side / 4; y++) {
                long bits = 0;
                for (int x = side / 4; x < side - side / 4; x++) {
                    bits |= (long) (cells[y * side + x] >> plane & 1) << x;
                }
                int at = plane * Kernel.STRIDE + row + y;
                strip[at] = strip[at] & ~((1L << side) - 1 << column) | bits << column;
            }
        }
    }
}
