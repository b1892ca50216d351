package org.lifebench.engine.internal.hash;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;

/**
 * The ids of one kind of node, and an open hash table of them. Ids are smaller than the table, so the high bits of each
 * slot are free to hold part of the hash, and a probe seldom has to look at a node that is not the one sought.
 *
 * <p>Threads insert without a lock: each stores a node under an id of its own {@link Supply}, and then claims an empty slot
 * for it. Growing and freeing need every other thread to be waiting.
 */
final class NodeIndex {
    private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(int[].class);
    static final int MAX_SLOTS = 1 << 30;

    /** Three eighths of it are spare, which is more than the threads insert between two chances to grow. */
    private static final int MIN_SLOTS = 1 << 16;

    private static final int IDS_PER_SUPPLY = 128;

    private final IntUnaryOperator hashOfId;
    private final IntConsumer makeRoomForId;
    private final IntConsumer lookAhead;
    private final List<Supply> supplies = new ArrayList<>();
    private int[] slots = new int[MIN_SLOTS];

    /** The ids that are in the table or in a supply. */
    private BitSet taken = new BitSet();

    private volatile int count;
    private int lowestFree = 1;

    /** @param lookAhead hears, with no lock held, of the highest id that a thread has been given */
    NodeIndex(IntUnaryOperator hashOfId, IntConsumer makeRoomForId, IntConsumer lookAhead) {
        this.lookAhead = lookAhead;
        this.hashOfId = hashOfId;
        this.makeRoomForId = makeRoomForId;
    }

    /** One thread's stock of unused ids. */
    final class Supply {
        private final int[] ids = new int[IDS_PER_SUPPLY];
        private int next = IDS_PER_SUPPLY;

        /** The id to store a new node under. It stays the same until {@link #claim} succeeds. */
        int peek() {
            if (next == IDS_PER_SUPPLY) {
                refill(ids);
                next = 0;
                lookAhead.accept(ids[IDS_PER_SUPPLY - 1]);
            }
            return ids[next];
        }

        /** Enters the node just stored, unless another thread has filled the slot first. */
        boolean claim(int slot, int hash) {
            boolean claimed = SLOT.compareAndSet(slots, slot, 0, hash & -slots.length | ids[next]);
            next += claimed ? 1 : 0;
            return claimed;
        }
    }

    static int entry(int[] slots, int slot) {
        return (int) SLOT.getAcquire(slots, slot);
    }

    Supply newSupply() {
        supplies.add(new Supply());
        return supplies.getLast();
    }

    int count() {
        return count;
    }

    long bytes() {
        return (long) slots.length * Integer.BYTES;
    }

    int[] slots() {
        return slots;
    }

    boolean isCrowded() {
        return count > slots.length / 8 * 5;
    }

    /** Enlarges the table if so many further bytes allow. With plenty to spare it leaps, since every thread waits meanwhile. */
    void grow(long spareBytes) {
        int leap = slots.length == MIN_SLOTS ? 8 : 16;
        int factor = spareBytes > 256 * bytes() && slots.length <= 8 * MIN_SLOTS ? leap : 2;
        if (slots.length < MAX_SLOTS && spareBytes >= bytes()) {
            emptySupplies();
            slots = new int[factor * slots.length];
            rebuild();
        }
    }

    /** Frees every id but these. */
    void retain(BitSet kept) {
        emptySupplies();
        taken = kept;
        count = kept.cardinality();
        Arrays.fill(slots, 0);
        rebuild();
    }

    private synchronized void refill(int[] ids) {
        for (int i = 0; i < ids.length; i++) {
            ids[i] = taken.nextClearBit(lowestFree);
            lowestFree = ids[i] + 1;
        }
        makeRoomForId.accept(lowestFree - 1);
        for (int id : ids) {
            taken.set(id);
        }
        count += ids.length;
    }

    private void emptySupplies() {
        for (Supply supply : supplies) {
            count -= IDS_PER_SUPPLY - supply.next;
            while (supply.next < IDS_PER_SUPPLY) {
                taken.clear(supply.ids[supply.next++]);
            }
        }
        lowestFree = 1;
    }

    private void rebuild() {
        int[] table = slots;
        int mask = table.length - 1;
        for (int id = taken.nextSetBit(1); id >= 0; id = taken.nextSetBit(id + 1)) {
            int hash = hashOfId.applyAsInt(id);
            int slot = hash & mask;
            while (table[slot] != 0) {
                slot = slot + 1 & mask;
            }
            table[slot] = hash & ~mask | id;
        }
    }
}
