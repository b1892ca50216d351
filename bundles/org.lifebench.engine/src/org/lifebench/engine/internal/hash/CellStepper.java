package org.lifebench.engine.internal.hash;

import java.util.Arrays;
import java.util.Objects;
import org.lifebench.core.Rule;

/** Steps small leaves by asking the rule about each cell that can still reach the centre. */
final class CellStepper implements LeafStepper {
    private static final int SIZE = LeafLayout.SMALL.size;
    private static final int SIDE = 2 * SIZE;
    private static final int RIM = SIZE / 2;

    private final Leaves leaves;
    private final NodeIndex.Supply ids;
    private final Rule rule;
    private final long[] rows;
    private final long[] centre;
    private final int[] first = new int[SIDE * SIDE];
    private final int[] second = new int[SIDE * SIDE];
    private final int[] block = new int[9];

    CellStepper(Leaves leaves, Rule rule) {
        this.leaves = leaves;
        this.ids = leaves.index.newSupply();
        this.rule = rule;
        this.rows = new long[leaves.planes * SIDE];
        this.centre = leaves.newContent();
    }

    @Override
    public int step(int nw, int ne, int sw, int se, int generations, boolean odd) {
        leaves.spread(nw, ne, rows, 0, SIDE);
        leaves.spread(sw, se, rows, SIZE, SIDE);
        int[] from = first;
        int[] to = second;
        readRows(from);
        for (int done = 1; done <= generations; done++) {
            advance(from, to, RIM - (generations - done), odd ^ done % 2 == 0);
            int[] stepped = to;
            to = from;
            from = stepped;
        }
        writeCentre(from);
        leaves.gather(rows, RIM, RIM, SIDE, centre);
        return leaves.of(centre, ids);
    }

    private void readRows(int[] cells) {
        Arrays.fill(cells, 0);
        for (int at = 0; at < rows.length; at++) {
            for (long left = rows[at]; left != 0; left &= left - 1) {
                cells[at % SIDE * SIDE + Long.numberOfTrailingZeros(left)] |= 1 << at / SIDE;
            }
        }
    }

    private void advance(int[] from, int[] to, int margin, boolean odd) {
        for (int y = margin; y < SIDE - margin; y++) {
            for (int x = margin; x < SIDE - margin; x++) {
                int any = 0;
                for (int i = 0; i < 9; i++) {
                    block[i] = from[(y - 1 + i / 3) * SIDE + x - 1 + i % 3];
                    any |= block[i];
                }
                to[y * SIDE + x] = any == 0 ? 0 : Objects.checkIndex(rule.next(block, odd), rule.states());
            }
        }
    }

    private void writeCentre(int[] cells) {
        Arrays.fill(rows, 0);
        for (int y = RIM; y < RIM + SIZE; y++) {
            for (int x = RIM; x < RIM + SIZE; x++) {
                for (int left = cells[y * SIDE + x]; left != 0; left &= left - 1) {
                    rows[Integer.numberOfTrailingZeros(left) * SIDE + y] |= 1L << x;
                }
            }
        }
    }
}
