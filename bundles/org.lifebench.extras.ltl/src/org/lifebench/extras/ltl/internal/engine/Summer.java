package org.lifebench.extras.ltl.internal.engine;

/** Adds up a window's cells under a mask, a row at a time. It holds the scratch space of one thread. */
sealed interface Summer permits RimSummer, RunSummer {
    /** Makes ready for a window that has this many columns besides its margins. */
    void start(int width);

    /**
     * Takes in a window's next row. Once it has had the lowest row that some centre sees, it gives the sums of that
     * centre's row; until then, the result means nothing.
     *
     * @param oddStart whether the first of those centres is an odd cell
     */
    int[] add(byte[] window, int y, boolean oddStart);
}
