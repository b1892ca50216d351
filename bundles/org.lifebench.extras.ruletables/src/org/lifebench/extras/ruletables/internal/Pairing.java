package org.lifebench.extras.ruletables.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Tries to give each neighbour an entry of its own that allows its state: bipartite matching by augmenting paths. */
final class Pairing {
    private static final int FREE = -1;

    private final List<BitSet> entries;
    private final long neighbours;

    /** By entry: the neighbour that has it. */
    private final int[] holders;

    /** A bit for each entry that the present search has been through. */
    private int visited;

    Pairing(List<BitSet> entries, long neighbours) {
        this.entries = entries;
        this.neighbours = neighbours;
        this.holders = new int[entries.size()];
        Arrays.fill(holders, FREE);
    }

    boolean isComplete() {
        for (int neighbour = 0; neighbour < holders.length; neighbour++) {
            visited = 0;
            if (!seat(neighbour)) {
                return false;
            }
        }
        return true;
    }

    private boolean seat(int neighbour) {
        int state = Matcher.stateAt(neighbours, neighbour);
        for (int entry = 0; entry < holders.length; entry++) {
            if (holders[entry] == FREE && entries.get(entry).get(state)) {
                holders[entry] = neighbour;
                return true;
            }
        }
        for (int entry = 0; entry < holders.length; entry++) {
            if ((visited >> entry & 1) == 0 && entries.get(entry).get(state)) {
                visited |= 1 << entry;
                if (seat(holders[entry])) {
                    holders[entry] = neighbour;
                    return true;
                }
            }
        }
        return false;
    }
}
