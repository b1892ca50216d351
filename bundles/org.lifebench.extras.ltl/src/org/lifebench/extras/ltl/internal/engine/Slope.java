package org.lifebench.extras.ltl.internal.engine;

/** The directions in which live cells are summed. Each running sum goes down the rows, or right along one. */
enum Slope {
    LEVEL(0),
    /** Down and to the right. */
    FALLING(1),
    /** Down and to the left. */
    RISING(-1);

    /** How far down a line of this slope goes for each cell to the right. */
    final int drop;

    Slope(int drop) {
        this.drop = drop;
    }
}
