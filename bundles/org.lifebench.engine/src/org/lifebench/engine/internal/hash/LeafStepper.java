package org.lifebench.engine.internal.hash;

/** Steps a square of four leaves, and gives the leaf at its centre. Each thread has its own. */
sealed interface LeafStepper permits KernelStepper, CellStepper {
    /** @param generations from 0 to half a leaf's side */
    int step(int nw, int ne, int sw, int se, int generations, boolean odd);
}
