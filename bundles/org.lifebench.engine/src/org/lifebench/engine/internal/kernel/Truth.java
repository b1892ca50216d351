package org.lifebench.engine.internal.kernel;

import java.util.function.IntPredicate;
import org.lifebench.core.Transitions;

/** Truth tables: one bit for each of the 512 blocks of 3 by 3 cells, in eight words. */
final class Truth {
    static final int WORDS = Transitions.BLOCKS / Long.SIZE;

    private Truth() {}

    static long[] of(IntPredicate holds) {
        long[] table = new long[WORDS];
        for (int block = 0; block < Transitions.BLOCKS; block++) {
            table[block / Long.SIZE] |= (holds.test(block) ? 1L : 0) << block;
        }
        return table;
    }

    static long[] and(long[] a, long[] b) {
        long[] result = new long[WORDS];
        for (int i = 0; i < WORDS; i++) {
            result[i] = a[i] & b[i];
        }
        return result;
    }

    static long[] xor(long[] a, long[] b) {
        long[] result = new long[WORDS];
        for (int i = 0; i < WORDS; i++) {
            result[i] = a[i] ^ b[i];
        }
        return result;
    }

    static long[] not(long[] a) {
        long[] result = new long[WORDS];
        for (int i = 0; i < WORDS; i++) {
            result[i] = ~a[i];
        }
        return result;
    }

    /** The number of blocks that are in both. */
    static int overlap(long[] a, long[] b) {
        int count = 0;
        for (int i = 0; i < WORDS; i++) {
            count += Long.bitCount(a[i] & b[i]);
        }
        return count;
    }

    /** A hash of the blocks that are in both. It is linear: the hash of an exclusive or is that of the hashes. */
    static long signature(long[] a, long[] b) {
        long signature = 0;
        for (int i = 0; i < WORDS; i++) {
            signature ^= Long.rotateLeft(a[i] & b[i], 7 * i);
        }
        return signature;
    }
}
