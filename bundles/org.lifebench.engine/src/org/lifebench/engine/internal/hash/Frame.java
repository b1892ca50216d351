package org.lifebench.engine.internal.hash;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The squares that a thread holds while it works out a batch of one level. Each of the batch's branches has so many in a row. */
final class Frame {
    /** Nine overlapping squares of half the side, in reading order. */
    int[] nine = {};

    /** Their centres, halfway through a full step. */
    int[] halfway = {};

    /** The four squares that those make up. */
    int[] four = {};

    /** Their results, which are the quarters of the branch's own. */
    int[] quarters = {};

    int[] results = {};

    /** Scratch space: the places in {@link #nine} or {@link #four} whose results are not known yet. */
    int[] missing = {};

    /** How much of {@link #nine} and of {@link #four} is filled in. */
    int nineCount;

    int fourCount;

    /** A step may be thousands of levels deep with a branch or two on each, so the arrays are no longer than they need be. */
    void makeRoom(int branches) {
        if (results.length < branches) {
            int room = Math.min(Evolver.BATCH, 2 * branches);
            nine = new int[9 * room];
            halfway = new int[9 * room];
            four = new int[4 * room];
            quarters = new int[4 * room];
            results = new int[room];
            missing = new int[9 * room];
        }
    }

    /** The squares whose results an abandoned attempt still needed. It then holds none. */
    IntStream release() {
        IntStream held = IntStream.concat(Arrays.stream(nine, 0, nineCount), Arrays.stream(four, 0, fourCount));
        nineCount = 0;
        fourCount = 0;
        return held;
    }
}
