package org.lifebench.engine.internal.hash;

import java.util.Arrays;

/** The distinct leaves. */
final class Leaves {
    private static final int CHUNK_BITS = 10;
    private static final int CHUNK_MASK = (1 << CHUNK_BITS) - 1;

    final LeafLayout layout;
    final int planes;
    final NodeIndex index = new NodeIndex(id -> hash(chunk(-id), start(-id)), this::makeRoom, _ -> {});
    private final int words;

    /** Replaced by a longer copy as it fills. Whoever holds an id was given it after the copy that has its chunk. */
    private volatile long[][] chunks = new long[16][];

    private int chunkCount;

    Leaves(LeafLayout layout, int planes) {
        this.layout = layout;
        this.planes = planes;
        // An even number, for the hash.
        this.words = planes * layout.wordsPerPlane + 1 & -2;
        makeRoom(0);
    }

    long bytesInUse() {
        return (long) index.count() * words * Long.BYTES;
    }

    /** The array that holds a leaf's words. Those of the empty leaf are all 0. */
    private long[] chunk(int leaf) {
        return chunks[-leaf >> CHUNK_BITS];
    }

    private int start(int leaf) {
        return (-leaf & CHUNK_MASK) * words;
    }

    /** Room for the words of one leaf. */
    long[] newContent() {
        return new long[words];
    }

    /** Writes two leaves side by side as rows, each plane's {@code stride} words after the last's. */
    void spread(int west, int east, long[] rows, int firstRow, int stride) {
        for (int plane = 0; plane < planes; plane++) {
            int skipped = plane * layout.wordsPerPlane;
            layout.spread(
                    chunk(west),
                    start(west) + skipped,
                    chunk(east),
                    start(east) + skipped,
                    rows,
                    firstRow + plane * stride);
        }
    }

    /** Fills a leaf's content from the square of such rows that has its corner at that row and column. */
    void gather(long[] rows, int firstRow, int column, int stride, long[] content) {
        for (int plane = 0; plane < planes; plane++) {
            layout.gather(rows, firstRow + plane * stride, column, content, plane * layout.wordsPerPlane);
        }
    }

    /** The leaf with these words. */
    int of(long[] content, NodeIndex.Supply ids) {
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
        while (true) {
            int entry = NodeIndex.entry(slots, slot);
            int leaf = entry == 0 ? -ids.peek() : -(entry & mask);
            if (entry == 0) {
                System.arraycopy(content, 0, chunk(leaf), start(leaf), words);
                if (ids.claim(slot, hash)) {
                    return leaf;
                }
            } else if (((entry ^ hash) & ~mask) == 0
                    && Arrays.equals(chunk(leaf), start(leaf), start(leaf) + words, content, 0, words)) {
                return leaf;
            } else {
                slot = slot + 1 & mask;
            }
        }
    }

    private void makeRoom(int id) {
        for (; chunkCount <= id >> CHUNK_BITS; chunkCount++) {
            long[][] longer = chunkCount < chunks.length ? chunks : Arrays.copyOf(chunks, 2 * chunkCount);
            longer[chunkCount] = new long[words << CHUNK_BITS];
            chunks = longer;
        }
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
