package org.lifebench.engine.internal.hash;

/** The ids of one table that a collection keeps, and the ids that they have afterwards, in the same order. */
final class Survivors {
    private final long[] bits;
    /** For each word of {@link #bits}, how many are kept before it. */
    private int[] before = {};

    private int count;

    /** Id 0 is always kept. */
    Survivors(int ids) {
        bits = new long[Math.ceilDiv(ids + 1, Long.SIZE)];
        bits[0] = 1;
    }

    int count() {
        return count;
    }

    boolean has(int id) {
        return (bits[id >> 6] & 1L << id) != 0;
    }

    /** Tells whether it is new. */
    boolean add(int id) {
        boolean fresh = !has(id);
        bits[id >> 6] |= 1L << id;
        count += fresh ? 1 : 0;
        return fresh;
    }

    /** The first from this one on, or -1. */
    int next(int id) {
        int word = id >> 6;
        long left = bits[word] & -1L << id;
        while (left == 0 && ++word < bits.length) {
            left = bits[word];
        }
        return left == 0 ? -1 : word * Long.SIZE + Long.numberOfTrailingZeros(left);
    }

    /** Call it after the last {@link #add} and before the first {@link #newId}. */
    void number() {
        before = new int[bits.length];
        for (int word = 1; word < bits.length; word++) {
            before[word] = before[word - 1] + Long.bitCount(bits[word - 1]);
        }
    }

    int newId(int id) {
        return before[id >> 6] + Long.bitCount(bits[id >> 6] & (1L << id) - 1);
    }
}
