package org.lifebench.engine.internal.hash;

import java.util.Arrays;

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

    private static final int FIELD_BITS = 3;
    private static final int CHUNK_BITS = 13;
    private static final int CHUNK_MASK = (1 << CHUNK_BITS) - 1;
    private static final int BYTES = Integer.BYTES << FIELD_BITS;

    final NodeIndex index = new NodeIndex(id -> hash(get(id, 0), get(id, 1), get(id, 2), get(id, 3)));
    private int[][] chunks = new int[16][];
    private int chunkCount = 1;

    Branches() {
        chunks[0] = new int[1 << CHUNK_BITS + FIELD_BITS];
    }

    long bytesInUse() {
        return (long) index.count() * BYTES;
    }

    long bytesHeld() {
        return ((long) chunkCount * BYTES << CHUNK_BITS) + index.bytes();
    }

    /** Fields 0 to 3 are the quarters, in reading order. Every field of the empty branch is 0. */
    int get(int branch, int field) {
        return chunks[branch >> CHUNK_BITS][((branch & CHUNK_MASK) << FIELD_BITS) + field];
    }

    void set(int branch, int field, int value) {
        chunks[branch >> CHUNK_BITS][((branch & CHUNK_MASK) << FIELD_BITS) + field] = value;
    }

    int of(int nw, int ne, int sw, int se) {
        if ((nw | ne | sw | se) == 0) {
            return 0;
        }
        int hash = hash(nw, ne, sw, se);
        int[] slots = index.slots();
        int mask = slots.length - 1;
        int slot = hash & mask;
        for (int entry = slots[slot]; entry != 0; entry = slots[slot]) {
            if (((entry ^ hash) & ~mask) == 0) {
                int id = entry & mask;
                int[] chunk = chunks[id >> CHUNK_BITS];
                int at = (id & CHUNK_MASK) << FIELD_BITS;
                if ((chunk[at] ^ nw | chunk[at + 1] ^ ne | chunk[at + 2] ^ sw | chunk[at + 3] ^ se) == 0) {
                    return id;
                }
            }
            slot = slot + 1 & mask;
        }
        return add(nw, ne, sw, se, slot, hash);
    }

    private int add(int nw, int ne, int sw, int se, int slot, int hash) {
        int id = index.newId();
        if (id >> CHUNK_BITS == chunkCount) {
            chunks = chunkCount < chunks.length ? chunks : Arrays.copyOf(chunks, 2 * chunkCount);
            chunks[chunkCount] = new int[1 << CHUNK_BITS + FIELD_BITS];
            chunkCount++;
        }
        int[] chunk = chunks[id >> CHUNK_BITS];
        int at = (id & CHUNK_MASK) << FIELD_BITS;
        chunk[at] = nw;
        chunk[at + 1] = ne;
        chunk[at + 2] = sw;
        chunk[at + 3] = se;
        chunk[at + FULL_RESULT] = UNKNOWN;
        chunk[at + SHORT_RESULT] = UNKNOWN;
        index.insert(slot, hash, id);
        return id;
    }

    private static int hash(int nw, int ne, int sw, int se) {
        long mixed = nw * 0x9E3779B97F4A7C15L
                + ne * 0xC2B2AE3D27D4EB4FL
                + sw * 0x165667B19E3779F9L
                + se * 0x27D4EB2F165667C5L;
        return (int) ((mixed ^ mixed >>> 29) * 0xD6E8FEB86659FD93L >>> 32);
    }
}
