package org.lifebench.engine.internal.hash;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** The distinct branches, and their remembered results. */
final class Branches {
    /** A result that is not known. No node has this id. */
    static final int UNKNOWN = Integer.MIN_VALUE;

    /** After a branch's four quarters: its result for the longest step that it decides. */
    static final int FULL_RESULT = 4;

    /** Its result for the latest shorter step that was asked of it. */
    static final int SHORT_RESULT = 5;

    /** Which step that was. */
    static final int SHORT_STEP = 6;

    /** The last step in which some thread began on its result. It is only a hint. */
    static final int BEGUN = 7;

    /** The ints that {@link #lookUp} needs for a square. */
    static final int QUERY = 6;

    private static final VarHandle FIELD = MethodHandles.arrayElementVarHandle(int[].class);
    private static final int FIELD_BITS = 3;
    private static final int CHUNK_BITS = 13;
    private static final int CHUNK_MASK = (1 << CHUNK_BITS) - 1;
    private static final int SPARE_CHUNKS = 16;
    private static final int BYTES = Integer.BYTES << FIELD_BITS;

    final NodeIndex index =
            new NodeIndex(id -> hash(get(id, 0), get(id, 1), get(id, 2), get(id, 3)), this::makeRoom, this::lookAhead);

    /** Has room for every id from the start, so that threads can read it with no more ado. */
    private final int[][] chunks = new int[NodeIndex.MAX_SLOTS >> CHUNK_BITS][];

    private final Queue<int[]> spareChunks = new ConcurrentLinkedQueue<>();
    private final AtomicInteger lookedAheadFrom = new AtomicInteger(SPARE_CHUNKS);
    private int chunkCount;

    Branches() {
        makeRoom(0);
    }

    long bytesInUse() {
        return (long) index.count() * BYTES;
    }

    int[] chunk(int branch) {
        return chunks[branch >> CHUNK_BITS];
    }

    static int start(int branch) {
        return (branch & CHUNK_MASK) << FIELD_BITS;
    }

    /** Fields 0 to 3 are the quarters, in reading order. Every field of the empty branch is 0. */
    int get(int branch, int field) {
        return (int) FIELD.getAcquire(chunk(branch), start(branch) + field);
    }

    void set(int branch, int field, int value) {
        FIELD.setRelease(chunk(branch), start(branch) + field, value);
    }

    int of(int nw, int ne, int sw, int se, NodeIndex.Supply ids) {
        return find(nw, ne, sw, se, hash(nw, ne, sw, se), ids);
    }

    private int find(int nw, int ne, int sw, int se, int hash, NodeIndex.Supply ids) {
        if ((nw | ne | sw | se) == 0) {
            return 0;
        }
        int[] slots = index.slots();
        int mask = slots.length - 1;
        int slot = hash & mask;
        while (true) {
            int entry = NodeIndex.entry(slots, slot);
            if (entry == 0) {
                int id = store(ids.peek(), nw, ne, sw, se);
                if (ids.claim(slot, hash)) {
                    return id;
                }
                continue;
            }
            if (((entry ^ hash) & ~mask) == 0) {
                int[] chunk = chunk(entry & mask);
                int at = start(entry & mask);
                if ((chunk[at] ^ nw | chunk[at + 1] ^ ne | chunk[at + 2] ^ sw | chunk[at + 3] ^ se) == 0) {
                    return entry & mask;
                }
            }
            slot = slot + 1 & mask;
        }
    }

    /**
     * Replaces each of several squares, given as four ids in a row, by its branch. A look-up waits for memory twice, for the slot
     * and then for the node. Reading all the slots, and then all the nodes, with no jump that depends on them, overlaps those waits.
     *
     * @param squares has {@link #QUERY} ints for each; its branch is left in the first
     */
    void lookUp(int[] squares, int count, NodeIndex.Supply ids) {
        int[] slots = index.slots();
        int mask = slots.length - 1;
        int end = count * QUERY;
        for (int at = 0; at < end; at += QUERY) {
            int hash = hash(squares[at], squares[at + 1], squares[at + 2], squares[at + 3]);
            squares[at + 4] = hash;
            squares[at + 5] = slots[hash & mask];
        }
        for (int at = 0; at < end; at += QUERY) {
            int entry = squares[at + 5];
            // The entry's id if its hash bits match, and otherwise 0.
            int id = entry & mask & (int) (Integer.toUnsignedLong((entry ^ squares[at + 4]) & ~mask) - 1 >> 63);
            squares[at + 5] = chunk(id)[start(id)];
        }
        for (int at = 0; at < end; at += QUERY) {
            squares[at] = find(squares[at], squares[at + 1], squares[at + 2], squares[at + 3], squares[at + 4], ids);
        }
    }

    private int store(int id, int nw, int ne, int sw, int se) {
        int[] chunk = chunk(id);
        int at = start(id);
        chunk[at] = nw;
        chunk[at + 1] = ne;
        chunk[at + 2] = sw;
        chunk[at + 3] = se;
        chunk[at + FULL_RESULT] = UNKNOWN;
        chunk[at + SHORT_RESULT] = UNKNOWN;
        chunk[at + SHORT_STEP] = UNKNOWN;
        chunk[at + BEGUN] = 0;
        return id;
    }

    private void makeRoom(int id) {
        for (; chunkCount <= id >> CHUNK_BITS; chunkCount++) {
            int[] spare = spareChunks.poll();
            chunks[chunkCount] = spare != null ? spare : new int[1 << CHUNK_BITS + FIELD_BITS];
        }
    }

    /** Fresh memory can take milliseconds to arrive. Fetched in {@link #makeRoom}, it would hold up every thread. */
    private void lookAhead(int id) {
        int chunk = id >> CHUNK_BITS;
        if (chunk > lookedAheadFrom.get() && lookedAheadFrom.getAndSet(chunk) < chunk) {
            for (int count = spareChunks.size(); count < SPARE_CHUNKS; count++) {
                spareChunks.add(new int[1 << CHUNK_BITS + FIELD_BITS]);
            }
        }
    }

    private static int hash(int nw, int ne, int sw, int se) {
        long mixed = nw * 0x9E3779B97F4A7C15L
                + ne * 0xC2B2AE3D27D4EB4FL
                + sw * 0x165667B19E3779F9L
                + se * 0x27D4EB2F165667C5L;
        return (int) ((mixed ^ mixed >>> 29) * 0xD6E8FEB86659FD93L >>> 32);
    }
}
