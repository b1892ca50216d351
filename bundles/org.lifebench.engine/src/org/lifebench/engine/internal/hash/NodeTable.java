package org.lifebench.engine.internal.hash;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.lifebench.core.support.WorkSharer;

/**
 * Records of a few words each, named by ids that count up from 1, and an open hash table of those ids. Record 0 is all
 * zeros. Ids are smaller than the hash table, so the high bits of each slot are free to hold part of the hash, and a
 * probe seldom has to look at a record that is not the one sought.
 *
 * <p>Threads insert without a lock: each stores a record under an id of its own {@link Supply}, and then claims an empty
 * slot for it. Growing and compacting need every other thread to have stopped.
 */
abstract class NodeTable {
    static final int IDS_PER_SUPPLY = 128;

    private static final int MIN_SLOTS = 1 << 14;
    private static final int MAX_SLOTS = 1 << 30;
    private static final int IDS_PER_REBUILD_JOB = 1 << 14;
    private static final int IDS_READ_AHEAD = 256;
    private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(int[].class);
    private static final VarHandle CHUNK = MethodHandles.arrayElementVarHandle(long[][].class);

    /** An entry is null until one of its ids is handed out. */
    long[][] chunks = {};

    int[] slots = new int[MIN_SLOTS];

    private final int width;
    private final int chunkBits;
    private final AtomicInteger nextId = new AtomicInteger(1);
    private final List<Supply> supplies = new ArrayList<>();

    NodeTable(int width, int chunkBits) {
        this.width = width;
        this.chunkBits = chunkBits;
        fitChunks();
    }

    /** The hash of the record that starts there, or 0 if it is blank, as one is that was handed out and not used. */
    abstract int hashAt(long[] chunk, int start);

    /** One thread's stock of unused ids. */
    final class Supply {
        private int next;
        private int end;

        /** The id to store a new record under. It stays the same until {@link #claim} succeeds. */
        int peek() {
            if (next == end) {
                refill();
            }
            return next;
        }

        /** Enters the record just stored. If another thread has filled the slot first, it blanks the record instead. */
        boolean claim(int slot, int hash) {
            if (SLOT.compareAndSet(slots, slot, 0, hash & -slots.length | next)) {
                next++;
                return true;
            }
            blank(next);
            return false;
        }

        private void refill() {
            int first = nextId.getAndAdd(IDS_PER_SUPPLY);
            provideChunk(first);
            provideChunk(first + IDS_PER_SUPPLY - 1);
            // One thread fetches the next chunk early, so that the others do not all wait for fresh memory.
            int ahead = first + (1 << chunkBits - 1);
            if ((ahead & (1 << chunkBits) - 1) < IDS_PER_SUPPLY && ahead < slots.length) {
                provideChunk(ahead);
            }
            next = first;
            end = first + IDS_PER_SUPPLY;
        }
    }

    final Supply newSupply() {
        supplies.add(new Supply());
        return supplies.getLast();
    }

    /** Every id in use is below this. */
    final int count() {
        return nextId.get();
    }

    final long recordBytes() {
        return (long) count() * width * Long.BYTES;
    }

    final long slotBytes() {
        return (long) slots.length * Integer.BYTES;
    }

    final boolean isCrowded() {
        return count() > slots.length - reserve();
    }

    /** How many records may still be inserted once it {@link #isCrowded}. */
    final int reserve() {
        return slots.length / 4;
    }

    final long[] chunkOf(int id) {
        return chunks[id >> chunkBits];
    }

    final int startOf(int id) {
        return (id & (1 << chunkBits) - 1) * width;
    }

    /** The id in the first slot that has this hash's bits, or 0. Only its record can tell whether it is the one sought. */
    static int candidate(int[] slots, int hash) {
        int mask = slots.length - 1;
        int slot = hash & mask;
        int entry = slots[slot];
        while (entry != 0 && ((entry ^ hash) & ~mask) != 0) {
            slot = slot + 1 & mask;
            entry = slots[slot];
        }
        return entry & mask;
    }

    /** Enlarges the hash table if so many further bytes allow. A small one leaps, since every thread waits meanwhile. */
    final void grow(long spareBytes, WorkSharer workers) {
        if (slots.length < MAX_SLOTS && spareBytes >= 2 * slotBytes()) {
            int factor = slots.length < 1 << 22 && spareBytes > 64 * slotBytes() ? 4 : 2;
            slots = new int[factor * slots.length];
            fitChunks();
            rebuild(workers);
        }
    }

    /** Moves the kept records down to their new ids, and frees the rest. Call {@link #reindex} once they are right again. */
    final void compact(Survivors kept) {
        int count = 1;
        for (int id = kept.next(1); id > 0; id = kept.next(id + 1), count++) {
            System.arraycopy(chunkOf(id), startOf(id), chunkOf(count), startOf(count), width);
        }
        int lastChunk = count - 1 >> chunkBits;
        Arrays.fill(chunks[lastChunk], startOf(count - 1) + width, chunks[lastChunk].length, 0);
        Arrays.fill(chunks, lastChunk + 1, chunks.length, null);
        nextId.set(count);
        supplies.forEach(supply -> supply.next = supply.end);
    }

    final void reindex(WorkSharer workers) {
        Arrays.fill(slots, 0);
        rebuild(workers);
    }

    private void blank(int id) {
        Arrays.fill(chunkOf(id), startOf(id), startOf(id) + width, 0);
    }

    private int chunkLength() {
        return Math.min(slots.length, 1 << chunkBits) * width;
    }

    /** A small table has one short chunk, so that a small job takes little memory. */
    private void fitChunks() {
        long[] first = chunks.length == 0 ? new long[0] : chunks[0];
        long[][] longer = Arrays.copyOf(chunks, Math.max(1, slots.length >> chunkBits));
        longer[0] = first.length == chunkLength() ? first : Arrays.copyOf(first, chunkLength());
        chunks = longer;
    }

    private void provideChunk(int id) {
        if (CHUNK.getAcquire(chunks, id >> chunkBits) == null) {
            CHUNK.compareAndSet(chunks, id >> chunkBits, null, new long[chunkLength()]);
        }
    }

    private void rebuild(WorkSharer workers) {
        int count = count();
        workers.run(Math.ceilDiv(count, IDS_PER_REBUILD_JOB), (_, job) -> {
            int[] hashes = new int[2 * IDS_READ_AHEAD];
            int end = Math.min(count, (job + 1) * IDS_PER_REBUILD_JOB);
            for (int first = job * IDS_PER_REBUILD_JOB; first < end; first += IDS_READ_AHEAD) {
                enter(first, Math.min(IDS_READ_AHEAD, end - first), hashes);
            }
        });
    }

    /** The second half of {@code hashes} takes what the slots held, which is read only to fetch them all at once. */
    private void enter(int first, int count, int[] hashes) {
        int[] table = slots;
        int mask = table.length - 1;
        for (int i = 0; i < count; i++) {
            hashes[i] = hashAt(chunkOf(first + i), startOf(first + i));
            hashes[IDS_READ_AHEAD + i] = table[hashes[i] & mask];
        }
        for (int i = 0; i < count; i++) {
            int entry = hashes[i] & ~mask | first + i;
            int slot = hashes[i] & mask;
            while (hashes[i] != 0 && (table[slot] != 0 || !SLOT.compareAndSet(table, slot, 0, entry))) {
                slot = slot + 1 & mask;
            }
        }
    }

    /** Makes a hash of a record that is not blank. Its top bit is set, so that it is never 0. */
    static int finished(long mixed) {
        return (int) ((mixed ^ mixed >>> 32) * 0xD6E8FEB86659FD93L >>> 32) | Integer.MIN_VALUE;
    }
}
