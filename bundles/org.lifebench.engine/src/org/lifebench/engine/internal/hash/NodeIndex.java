package org.lifebench.engine.internal.hash;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;

/**
 * The ids of one kind of node, and an open hash table of them. Ids are smaller than the table, so the high bits of each
 * slot are free to hold part of the hash, and a probe seldom has to look at a node that is not the one sought.
 */
final class NodeIndex {
    private static final int MAX_SLOTS = 1 << 30;

    private final IntUnaryOperator hashOfId;
    private int[] slots = new int[1 << 12];
    private BitSet live = new BitSet();
    private int count;

    /** Every id below this is live or 0. */
    private int lowestFree = 1;

    NodeIndex(IntUnaryOperator hashOfId) {
        this.hashOfId = hashOfId;
    }

    int count() {
        return count;
    }

    /** The size of the table, allowing for the moment when it doubles if that is near. */
    long bytes() {
        return (long) slots.length * Integer.BYTES * (count > slots.length / 16 * 9 ? 2 : 1);
    }

    boolean isNearlyFull() {
        return count > MAX_SLOTS / 2;
    }

    int[] slots() {
        return slots;
    }

    int newId() {
        int id = live.nextClearBit(lowestFree);
        lowestFree = id + 1;
        return id;
    }

    /** Enters a new node, whose content must be stored by now, in the empty slot at which its probe ended. */
    void insert(int slot, int hash, int id) {
        slots[slot] = hash & -slots.length | id;
        live.set(id);
        if (++count > slots.length / 8 * 5) {
            slots = new int[2 * slots.length];
            rebuild();
        }
    }

    /** Frees every id but these. */
    void retain(BitSet kept) {
        live = kept;
        count = kept.cardinality();
        lowestFree = 1;
        Arrays.fill(slots, 0);
        rebuild();
    }

    private void rebuild() {
        int[] table = slots;
        int mask = table.length - 1;
        for (int id = live.nextSetBit(1); id >= 0; id = live.nextSetBit(id + 1)) {
            int hash = hashOfId.applyAsInt(id);
            int slot = hash & mask;
            while (table[slot] != 0) {
                slot = slot + 1 & mask;
            }
            table[slot] = hash & ~mask | id;
        }
    }
}
