package org.lifebench.extras.ruletables.internal;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A line of a table once its repeated variables have values. The sets are shared, and never change.
 *
 * @param neighbours the states that each may have, in the order of the {@linkplain TableNeighbourhood#ring ring}
 */
record Transition(BitSet centre, List<BitSet> neighbours, int outcome) {
    Transition image(int[] sources) {
        return new Transition(
                centre, IntStream.of(sources).mapToObj(neighbours::get).toList(), outcome);
    }
}
