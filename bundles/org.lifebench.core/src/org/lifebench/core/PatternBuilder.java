package org.lifebench.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.lifebench.core.internal.Mosaic;

/** Collects cells, in any order, into a {@link Pattern}. A cell that is given two states gets the bits of both, unless one is in a very long run. Not thread-safe. */
public final class PatternBuilder {
    private static final int SIZE = Quad.LEAF_SIZE;

    /** A longer run becomes shared quads, so that its cost follows its digits and not its length. */
    private static final int LONGEST_PLAIN_RUN = 1024;

    /** Leaves under construction, by their position divided by the leaf size. */
    private final Map<Cell, long[]> leaves = new HashMap<>();

    private Pattern longRuns = Pattern.EMPTY;
    private long[] lastLeaf = {};
    private long lastColumn;
    private long lastRow;

    public PatternBuilder set(long x, long y, int state) {
        return run(x, y, 1, state);
    }

    /** Sets {@code length} cells, from (x, y) to the right. */
    public PatternBuilder run(long x, long y, long length, int state) {
        Objects.checkIndex(state, Rule.MAX_STATES);
        if (state != 0 && length > LONGEST_PLAIN_RUN) {
            longRuns = longRuns.overlay(Pattern.filled(Bounds.of(x, y, length, 1), state));
            return this;
        }
        for (int plane = 0; state >> plane != 0; plane++) {
            if ((state >> plane & 1) == 1) {
                for (long done = 0; done < length; done += SIZE) {
                    row(x + done, y, plane, -1L >>> SIZE - Math.min(SIZE, length - done));
                }
            }
        }
        return this;
    }

    /**
     * Sets one bit of the state of cells in consecutive rows of 64. The lowest bit of {@code words[from]} stands for (x, y).
     */
    public PatternBuilder rows(long x, long y, int plane, long[] words, int from, int count) {
        int shift = (int) x & SIZE - 1;
        // One column of leaves at a time, so that most rows find their leaf without a look-up.
        for (int i = 0; i < count; i++) {
            add(x >> Quad.LEAF_LEVEL, y + i, plane, words[from + i] << shift);
        }
        for (int i = 0; i < count && shift != 0; i++) {
            add((x >> Quad.LEAF_LEVEL) + 1, y + i, plane, words[from + i] >>> SIZE - shift);
        }
        return this;
    }

    private void row(long x, long y, int plane, long bits) {
        int shift = (int) x & SIZE - 1;
        add(x >> Quad.LEAF_LEVEL, y, plane, bits << shift);
        if (shift != 0) {
            add((x >> Quad.LEAF_LEVEL) + 1, y, plane, bits >>> SIZE - shift);
        }
    }

    private void add(long column, long y, int plane, long bits) {
        if (bits == 0) {
            return;
        }
        int index = plane * SIZE + ((int) y & SIZE - 1);
        long row = y >> Quad.LEAF_LEVEL;
        if (column != lastColumn || row != lastRow || index >= lastLeaf.length) {
            Cell key = new Cell(column, row);
            long[] words = leaves.get(key);
            if (words == null || index >= words.length) {
                words = Arrays.copyOf(words == null ? new long[0] : words, (plane + 1) * SIZE);
                leaves.put(key, words);
            }
            lastLeaf = words;
            lastColumn = column;
            lastRow = row;
        }
        lastLeaf[index] |= bits;
    }

    public Pattern build() {
        List<Mosaic.Piece> pieces = new ArrayList<>(leaves.size());
        leaves.forEach((at, words) -> pieces.add(new Mosaic.Piece(at.x(), at.y(), Quad.leaf(words))));
        return Mosaic.assemble(pieces).overlay(longRuns);
    }
}
