package org.lifebench.scripting.internal.functions;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.lifebench.core.Board;
import org.lifebench.core.Counts;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.Rule;
import org.lifebench.scripting.internal.layers.CellChanges;

/** Golly's list of cells: pairs of x and y, or triples with a state, which are padded with a 0 to an odd length. */
final class CellList {
    /** More would take gigabytes in any language. */
    private static final int MOST_CELLS = 50_000_000;

    record Affine(long x, long y, long xx, long xy, long yx, long yy) {}

    private final boolean hasStates;
    private long[] numbers;
    private int length;

    CellList(boolean hasStates) {
        this(hasStates, new long[24], 0);
    }

    private CellList(boolean hasStates, long[] numbers, int length) {
        this.hasStates = hasStates;
        this.numbers = numbers;
        this.length = length;
    }

    static CellList read(long[] numbers) throws LifeException {
        boolean hasStates = numbers.length % 2 == 1;
        if (hasStates && numbers.length % 3 == 2) {
            throw new LifeException(
                    "a cell list has pairs or triples, and this one has " + numbers.length + " numbers");
        }
        return new CellList(hasStates, numbers, numbers.length - (hasStates ? numbers.length % 3 : 0));
    }

    /** In reading order. */
    static CellList of(Pattern cells, Rule rule) throws LifeException {
        requireRoom(cells.population().min(BigInteger.valueOf(Long.MAX_VALUE)).longValue());
        CellList list = new CellList(rule.states() > 2);
        cells.forEachRun((x, y, count, state) -> {
            for (long i = 0; i < count; i++) {
                list.add(x + i, y, state);
            }
        });
        return list;
    }

    static void requireRoom(long cells) throws LifeException {
        if (cells > MOST_CELLS) {
            throw new LifeException("a cell list holds at most " + Counts.format(MOST_CELLS) + " cells");
        }
    }

    boolean hasStates() {
        return hasStates;
    }

    private int stride() {
        return hasStates ? 3 : 2;
    }

    int size() {
        return length / stride();
    }

    long x(int cell) {
        return numbers[cell * stride()];
    }

    long y(int cell) {
        return numbers[cell * stride() + 1];
    }

    long state(int cell) {
        return hasStates ? numbers[cell * 3 + 2] : 1;
    }

    void add(long x, long y, long state) {
        if (length + 3 > numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * length + 3);
        }
        numbers[length] = x;
        numbers[length + 1] = y;
        numbers[length + 2] = state;
        length += stride();
    }

    CellList transformed(Affine by) {
        CellList moved = new CellList(hasStates, new long[length + 1], 0);
        for (int i = 0; i < size(); i++) {
            moved.add(
                    combine(by.x(), x(i), by.xx(), y(i), by.xy()),
                    combine(by.y(), x(i), by.yx(), y(i), by.yy()),
                    state(i));
        }
        return moved;
    }

    private static long combine(long offset, long x, long timesX, long y, long timesY) {
        return Math.addExact(offset, Math.addExact(Math.multiplyExact(x, timesX), Math.multiplyExact(y, timesY)));
    }

    CellList joined(CellList other) {
        CellList both = new CellList(hasStates || other.hasStates);
        for (CellList part : List.of(this, other)) {
            for (int i = 0; i < part.size(); i++) {
                both.add(part.x(i), part.y(i), part.state(i));
            }
        }
        return both;
    }

    /** The board's rule and edges, with these cells. Where a cell is listed twice, the later state holds. */
    Board on(Board board) throws LifeException {
        CellChanges cells = new CellChanges();
        for (int i = 0; i < size(); i++) {
            cells.set(board, x(i), y(i), state(i));
        }
        return board.withPattern(cells.live());
    }

    long[] toArray() {
        long[] padded = Arrays.copyOf(numbers, hasStates && length > 0 ? length | 1 : length);
        Arrays.fill(padded, length, padded.length, 0);
        return padded;
    }
}
