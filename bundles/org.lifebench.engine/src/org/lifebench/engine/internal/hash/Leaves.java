package org.lifebench.engine.internal.hash;

import java.util.Arrays;

/** The distinct leaves. */
final class Leaves {
    static final int LEVEL = 5;
    static final int SIZE = 1 << LEVEL;
    static final int WORDS_PER_PLANE = SIZE / 2;

    private static final int CHUNK_BITS = 10;
    private static final int CHUNK_MASK = (1 << CHUNK_BITS) - 1;

    final int planes;
    final NodeIndex index = new NodeIndex(id -> hash(chunk(-id), start(-id)));
    private final int words;
    private long[][] chunks = new long[16][];
    private int chunkCount = 1;

    Leaves(int planes) {
        this.planes = planes;
        this.words = planes * WORDS_PER_PLANE;
        chunks[0] = new long[words << CHUNK_BITS];
    }

    long bytesInUse() {
        return (long) index.count() * words * Long.BYTES;
    }

    long bytesHeld() {
        return ((long) chunkCount * words * Long.BYTES << CHUNK_BITS) + index.bytes();
    }

    /** The array that holds a leaf's words. Those of the empty leaf are all 0. */
    long[] chunk(int leaf) {
        return chunks[-leaf >> CHUNK_BITS];
    }

    int start(int leaf) {
        return (-leaf & CHUNK_MASK) * words;
    }

    /** The leaf with these words. */
    int of(long[] content) {
        long any = 0;
        for (int i = 0; i < words; i++) {
            any |= content[i];
        }
        if (any == 0) {
            return 0;
        }
        int hash = hash(content, 0);
        int[] slots = index.slots();
        int mask = slots.length - 1;
        int slot = hash & mask;
        for (int entry = slots[slot]; entry != 0; entry = slots[slot]) {
            int leaf = -(entry & mask);
            if (((entry ^ hash) & ~mask) == 0
                    && Arrays.equals(chunk(leaf), start(leaf), start(leaf) + words, content, 0, words)) {
                return leaf;
            }
            slot = slot + 1 & mask;
        }
        return add(content, slot, hash);
    }

    private int add(long[] content, int slot, int hash) {
        int id = index.newId();
        if (id >> CHUNK_BITS == chunkCount) {
            chunks = chunkCount < chunks.length ? chunks : Arrays.copyOf(chunks, 2 * chunkCount);
            chunks[chunkCount] = new long[words << CHUNK_BITS];
            chunkCount++;
        }
        System.arraycopy(content, 0, chunk(-id), start(-id), words);
        index.insert(slot, hash, id);
        return -id;
    }

    private int hash(long[] content, int start) {
        // Two chains run side by side. The rotation carries each word's high bits down into the next product.
        long even = 0;
        long odd = 0;
        for (int i = start; i < start + words; i += 2) {
            even = Long.rotateLeft((even ^ content[i]) * 0x9E3779B97F4A7C15L, 29);
            odd = Long.rotateLeft((odd ^ content[i + 1]) * 0xC2B2AE3D27D4EB4FL, 31);
        }
        return (int) ((even + odd) * 0xD6E8FEB86659FD93L >>> 32);
    }
}
