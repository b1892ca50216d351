package org.lifebench.engine.internal.hash;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * The distinct branches. Each has three words: its northern quarters, its southern quarters, and its {@link Memo}. A word
 * of quarters has the western id in its low half.
 */
final class Branches extends NodeTable {
    static final int NORTH = 0;
    static final int SOUTH = 1;
    static final int MEMO = 2;

    private static final int WIDTH = 3;
    private static final int CHUNK_BITS = 15;
    private static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);

    Branches() {
        super(WIDTH, CHUNK_BITS);
    }

    static long pair(int west, int east) {
        return west & 0xffff_ffffL | (long) east << Integer.SIZE;
    }

    static int west(long pair) {
        return (int) pair;
    }

    static int east(long pair) {
        return (int) (pair >>> Integer.SIZE);
    }

    /** The two middle ids of two pairs that stand side by side. */
    static long between(long west, long east) {
        return west >>> Integer.SIZE | east << Integer.SIZE;
    }

    static int hash(long north, long south) {
        return finished(Long.rotateLeft(north * 0x9E3779B97F4A7C15L, 29) + south * 0xC2B2AE3D27D4EB4FL);
    }

    static int start(int branch) {
        return (branch & (1 << CHUNK_BITS) - 1) * WIDTH;
    }

    long[] chunk(int branch) {
        return chunks[branch >> CHUNK_BITS];
    }

    long word(int branch, int word) {
        return chunk(branch)[start(branch) + word];
    }

    /** @param quarter from 0 to 3, in reading order */
    int quarter(int branch, int quarter) {
        return (int) (word(branch, quarter >> 1) >>> (quarter & 1) * Integer.SIZE);
    }

    /** With all that the thread which set it had stored before. */
    long memo(int branch) {
        long memo = word(branch, MEMO);
        VarHandle.acquireFence();
        return memo;
    }

    void setMemo(int branch, long memo) {
        VarHandle.releaseFence();
        chunk(branch)[start(branch) + MEMO] = memo;
    }

    boolean replaceMemo(int branch, long expected, long memo) {
        return WORD.compareAndSet(chunk(branch), start(branch) + MEMO, expected, memo);
    }

    int of(int nw, int ne, int sw, int se, Supply ids) {
        return of(pair(nw, ne), pair(sw, se), ids);
    }

    int of(long north, long south, Supply ids) {
        if ((north | south) == 0) {
            return 0;
        }
        int hash = hash(north, south);
        int mask = slots.length - 1;
        int slot = hash & mask;
        while (true) {
            int entry = slots[slot];
            VarHandle.acquireFence();
            if (entry == 0) {
                int id = ids.peek();
                chunk(id)[start(id) + NORTH] = north;
                chunk(id)[start(id) + SOUTH] = south;
                if (ids.claim(slot, hash)) {
                    return id;
                }
            } else if (((entry ^ hash) & ~mask) == 0
                    && (word(entry & mask, NORTH) ^ north | word(entry & mask, SOUTH) ^ south) == 0) {
                return entry & mask;
            } else {
                slot = slot + 1 & mask;
            }
        }
    }

    /** One of nine overlapping squares of half the side, in reading order. The branch's quarters are branches. */
    int ninth(int branch, int place, Supply ids) {
        int row = place / 3;
        int column = place % 3;
        return (row | column) % 2 == 0
                ? quarter(branch, row + column / 2)
                : of(grandchildren(branch, row, column), grandchildren(branch, row + 1, column), ids);
    }

    /** The pair that starts at that row and column of the four by four. */
    private long grandchildren(int branch, int row, int column) {
        long quarters = word(branch, row >> 1);
        long left = word(west(quarters), row & 1);
        long right = word(east(quarters), row & 1);
        return column == 0 ? left : column == 1 ? between(left, right) : right;
    }

    /** The central square of a branch whose quarters are branches. */
    int centre(int branch, Supply ids) {
        return of(centreNorth(branch), centreSouth(branch), ids);
    }

    long centreNorth(int branch) {
        long north = word(branch, NORTH);
        return between(word(west(north), SOUTH), word(east(north), SOUTH));
    }

    long centreSouth(int branch) {
        long south = word(branch, SOUTH);
        return between(word(west(south), NORTH), word(east(south), NORTH));
    }

    @Override
    int hashAt(long[] chunk, int start) {
        return (chunk[start + NORTH] | chunk[start + SOUTH]) == 0
                ? 0
                : hash(chunk[start + NORTH], chunk[start + SOUTH]);
    }
}
