package org.lifebench.engine.internal.hash;

import java.lang.invoke.VarHandle;

/** Finds the leaves for many squares of cells at once, on one thread, so that their waits for memory overlap. */
final class LeafFinder {
    /** The caller writes each square's words here, one square after another. */
    final long[] contents;

    private final Leaves leaves;
    private final NodeTable.Supply ids;
    private final int[] hashes;

    /** Takes what is read only to fetch it early, so that the JIT keeps those reads. */
    private final long[] fetched;

    LeafFinder(Leaves leaves) {
        this.leaves = leaves;
        this.ids = leaves.newSupply();
        this.contents = new long[LeafStepper.MOST * leaves.words];
        this.hashes = new int[LeafStepper.MOST];
        this.fetched = new long[LeafStepper.MOST];
    }

    void find(int count, int[] results) {
        hash(count);
        fetch(count, results);
        settle(count, results);
    }

    private void hash(int count) {
        for (int i = 0; i < count; i++) {
            hashes[i] = leaves.hashAt(contents, i * leaves.words);
        }
    }

    private void fetch(int count, int[] candidates) {
        int[] slots = leaves.slots;
        for (int i = 0; i < count; i++) {
            fetched[i] = slots[hashes[i] & slots.length - 1];
        }
        for (int i = 0; i < count; i++) {
            candidates[i] = -NodeTable.candidate(slots, hashes[i]);
        }
        VarHandle.acquireFence();
        for (int i = 0; i < count; i++) {
            fetched[i] = leaves.word(candidates[i], 0);
        }
    }

    private void settle(int count, int[] results) {
        for (int i = 0; i < count; i++) {
            results[i] = leaves.of(contents, i * leaves.words, hashes[i], ids);
        }
    }
}
