package org.lifebench.extras.ruletables.internal;

/** A decision tree that asks about one cell at each level. */
final class Tree implements Behaviour {
    /** The places in a block that the levels ask about, from the root down. */
    private static final int[] FOUR_NEIGHBOURS = {1, 3, 5, 7, 4};

    private static final int[] EIGHT_NEIGHBOURS = {0, 2, 6, 8, 1, 3, 5, 7, 4};

    private final int states;
    private final int[] places;

    /** One entry for each node and state: where the child's entries start, or at the last level the outcome. */
    private final int[] entries;

    /** @param entries with the root last */
    Tree(int states, int neighbours, int[] entries) {
        this.states = states;
        this.places = neighbours == 4 ? FOUR_NEIGHBOURS : EIGHT_NEIGHBOURS;
        this.entries = entries;
    }

    @Override
    public int states() {
        return states;
    }

    @Override
    public int next(int[] block) {
        int at = entries.length - states;
        for (int place : places) {
            at = entries[at + block[place]];
        }
        return at;
    }

    @Override
    public boolean isHexagonal() {
        return false;
    }
}
