package org.lifebench.extras.ruletables.internal;

/** The part of a rule that a table or a tree gives. Called from many threads. */
sealed interface Behaviour permits Table, Tree {
    int states();

    /** @param block three rows of three states */
    int next(int[] block);

    boolean isHexagonal();
}
