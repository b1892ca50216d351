package org.lifebench.engine.internal.hash;

/** Steps branches of leaves directly, on one thread. */
interface LeafStepper {
    /** The most branches in one call: the nine squares of each of a batch. */
    int MOST = 9 * Evolver.BATCH;

    /**
     * Gives the leaf at the centre of each branch.
     *
     * @param generations from 0 to half a leaf's side
     */
    void step(int[] nodes, int count, int generations, boolean odd, int[] results);
}
