package org.lifebench.core;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A square of cells, 2^level on a side: one node of a {@link Pattern}'s tree. It is immutable, may have many parents,
 * and is equal only to itself, so it can key the memo of any walk that should cost by nodes and not by cells.
 *
 * <p>A leaf is 64 by 64. It holds one bit plane for each bit of its highest state: word {@code plane * 64 + y} is row y,
 * and bit x of that word, counted from the lowest, is column x. A two-state leaf takes about 600 bytes and a branch
 * about 130. There is one empty quad for each level.
 */
public final class Quad {
    public static final int LEAF_LEVEL = 6;
    public static final int LEAF_SIZE = 1 << LEAF_LEVEL;

    private static final long[] NO_WORDS = {};
    private static final Quad[] NO_CHILDREN = {};
    private static final List<Quad> EMPTY = new ArrayList<>(List.of(new Quad(NO_WORDS)));

    private final int level;
    private final Quad[] children;
    private final long[] words;
    private final BigInteger population;
    private final float density;
    private final int highestState;

    private Quad(long[] words) {
        this.level = LEAF_LEVEL;
        this.children = NO_CHILDREN;
        this.words = words;
        int count = 0;
        for (int y = 0; y < LEAF_SIZE; y++) {
            count += Long.bitCount(occupied(y));
        }
        this.population = BigInteger.valueOf(count);
        this.density = count / (float) (LEAF_SIZE * LEAF_SIZE);
        this.highestState = planes() <= 1 ? planes() : findHighestState();
    }

    private Quad(Quad nw, Quad ne, Quad sw, Quad se) {
        this.level = nw.level + 1;
        this.children = new Quad[] {nw, ne, sw, se};
        this.words = NO_WORDS;
        this.population = nw.population.add(ne.population).add(sw.population).add(se.population);
        this.density = (nw.density + ne.density + sw.density + se.density) / 4;
        this.highestState =
                Math.max(Math.max(nw.highestState, ne.highestState), Math.max(sw.highestState, se.highestState));
    }

    public static Quad empty(int level) {
        synchronized (EMPTY) {
            while (EMPTY.size() <= level - LEAF_LEVEL) {
                Quad child = EMPTY.getLast();
                EMPTY.add(new Quad(child, child, child, child));
            }
            return EMPTY.get(level - LEAF_LEVEL);
        }
    }

    /** A leaf with a copy of these words, laid out as the class describes. */
    public static Quad leaf(long[] words) {
        if (words.length % LEAF_SIZE != 0 || words.length > Byte.SIZE * LEAF_SIZE) {
            throw new IllegalArgumentException(words.length + " words are not up to 8 whole planes");
        }
        int used = words.length;
        while (used > 0 && words[used - 1] == 0) {
            used--;
        }
        return used == 0
                ? empty(LEAF_LEVEL)
                : new Quad(Arrays.copyOf(words, Math.ceilDiv(used, LEAF_SIZE) * LEAF_SIZE));
    }

    public static Quad of(Quad nw, Quad ne, Quad sw, Quad se) {
        if (ne.level != nw.level || sw.level != nw.level || se.level != nw.level) {
            throw new IllegalArgumentException("The four quarters differ in size");
        }
        return nw.isEmpty() && ne.isEmpty() && sw.isEmpty() && se.isEmpty()
                ? empty(nw.level + 1)
                : new Quad(nw, ne, sw, se);
    }

    /** A branch with the quarters that the function gives for 0 to 3, numbered as for {@link #child}. */
    public static Quad of(IntFunction<Quad> quarter) {
        return of(quarter.apply(0), quarter.apply(1), quarter.apply(2), quarter.apply(3));
    }

    /** How many bit planes hold the states from 0 to {@code state}. */
    public static int planesFor(int state) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(state);
    }

    public int level() {
        return level;
    }

    public boolean isLeaf() {
        return level == LEAF_LEVEL;
    }

    public boolean isEmpty() {
        return highestState == 0;
    }

    /** The number of cells in any state but 0. */
    public BigInteger population() {
        return population;
    }

    /** The share of cells in any state but 0. It rounds to zero in a huge quad that is nearly empty. */
    public float density() {
        return density;
    }

    public int highestState() {
        return highestState;
    }

    /** A quarter of a branch: 0 is north-west, 1 north-east, 2 south-west and 3 south-east. */
    public Quad child(int quarter) {
        return children[quarter];
    }

    /** The number of planes in a leaf. */
    public int planes() {
        return words.length / LEAF_SIZE;
    }

    /** One row of one plane of a leaf; zero for a plane that the leaf lacks. */
    public long row(int plane, int y) {
        int index = plane * LEAF_SIZE + y;
        return index < words.length ? words[index] : 0;
    }

    /** The cells of one row of a leaf that are in any state but 0. */
    public long occupied(int y) {
        long any = 0;
        for (int index = y; index < words.length; index += LEAF_SIZE) {
            any |= words[index];
        }
        return any;
    }

    /** The state of one cell of a leaf. */
    public int state(int x, int y) {
        int state = 0;
        for (int index = y, plane = 0; index < words.length; index += LEAF_SIZE, plane++) {
            state |= (int) (words[index] >>> x & 1) << plane;
        }
        return state;
    }

    /** The cells of one row of a leaf that are in exactly this state. */
    public long cellsIn(int state, int y) {
        long match = -1;
        for (int plane = Math.max(planes(), planesFor(state)) - 1; plane >= 0; plane--) {
            match &= (state >> plane & 1) == 1 ? row(plane, y) : ~row(plane, y);
        }
        return match;
    }

    private int findHighestState() {
        int highest = 0;
        for (int y = 0; y < LEAF_SIZE; y++) {
            long leaders = -1;
            int state = 0;
            for (int plane = planes() - 1; plane >= 0; plane--) {
                if ((leaders & row(plane, y)) != 0) {
                    leaders &= row(plane, y);
                    state |= 1 << plane;
                }
            }
            highest = Math.max(highest, state);
        }
        return highest;
    }
}
