package org.lifebench.formats.internal.macrocell;

import java.util.Arrays;

/**
 * Numbers distinct nodes from 1, in the order in which they come. A node is a level and 128 bits. A giant pattern has millions, so
 * they are kept in arrays, at about 30 bytes each.
 */
final class NodeNumbers {
    /** With more, they would take over an eighth of the heap. To forget a node costs only the writing of it again. */
    private static final long MOST_KEPT = Math.min(Runtime.getRuntime().maxMemory() / 512, 1 << 28);

    private static final int WIDTH = 3;

    /** An open hash table of places in {@link #nodes}, counted from 1. */
    private int[] slots = new int[1 << 10];

    private long[] nodes = new long[WIDTH * slots.length / 2];
    private int kept;
    private int forgotten;

    /** The highest number so far. */
    int count() {
        return forgotten + kept;
    }

    int numberOf(int level, long first, long second) {
        if (2 * kept == slots.length) {
            makeRoom();
        }
        int slot = slotOf(level, first, second);
        if (slots[slot] == 0) {
            nodes[WIDTH * kept] = level;
            nodes[WIDTH * kept + 1] = first;
            nodes[WIDTH * kept + 2] = second;
            slots[slot] = ++kept;
        }
        return forgotten + slots[slot];
    }

    private int slotOf(long level, long first, long second) {
        long mixed = (Long.rotateLeft(first * 0x9E3779B97F4A7C15L, 29) + second + level) * 0xC2B2AE3D27D4EB4FL;
        int slot = (int) (mixed >>> Long.SIZE - Integer.numberOfTrailingZeros(slots.length));
        for (; slots[slot] != 0; slot = slot + 1 & slots.length - 1) {
            int at = WIDTH * (slots[slot] - 1);
            if (nodes[at] == level && nodes[at + 1] == first && nodes[at + 2] == second) {
                break;
            }
        }
        return slot;
    }

    private void makeRoom() {
        if (kept >= MOST_KEPT) {
            Arrays.fill(slots, 0);
            forgotten += kept;
            kept = 0;
            return;
        }
        slots = new int[2 * slots.length];
        nodes = Arrays.copyOf(nodes, 2 * nodes.length);
        for (int place = 0; place < kept; place++) {
            slots[slotOf(nodes[WIDTH * place], nodes[WIDTH * place + 1], nodes[WIDTH * place + 2])] = place + 1;
        }
    }
}
