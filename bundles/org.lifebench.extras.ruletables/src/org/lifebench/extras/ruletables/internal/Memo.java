package org.lifebench.extras.ruletables.internal;

import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Remembers outcomes in a table of fixed size, which threads share with no lock. An entry is one word, so it is never torn.
 *
 * <p>The neighbours are hashed by an odd multiplier, which loses nothing. The hash's top 17 bits, mixed with the centre,
 * choose the slot. The entry holds the other 47 bits, the centre, a bit that says it is in use, and the outcome. Slot and
 * entry together thus give back the whole question, and a hit is never false.
 */
final class Memo {
    static final int UNKNOWN = -1;

    private static final int SLOT_BITS = 17;
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;
    private static final int IN_USE = 1 << Byte.SIZE;

    private final AtomicLongArray entries = new AtomicLongArray(1 << SLOT_BITS);

    int get(int centre, long neighbours) {
        long hash = neighbours * MULTIPLIER;
        long entry = entries.getOpaque(slot(centre, hash));
        return (entry & ~0xffL) == tag(centre, hash) ? (int) entry & 0xff : UNKNOWN;
    }

    void put(int centre, long neighbours, int outcome) {
        long hash = neighbours * MULTIPLIER;
        entries.setOpaque(slot(centre, hash), tag(centre, hash) | outcome);
    }

    private static int slot(int centre, long hash) {
        return (int) (hash >>> Long.SIZE - SLOT_BITS) ^ centre;
    }

    private static long tag(int centre, long hash) {
        return hash << SLOT_BITS | centre << Byte.SIZE + 1 | IN_USE;
    }
}
