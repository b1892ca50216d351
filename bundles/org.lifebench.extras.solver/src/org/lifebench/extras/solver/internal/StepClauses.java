package org.lifebench.extras.solver.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.lifebench.core.Transitions;

/** A rule's table in few clauses. Each says that every block with some cells on and some off gives a live cell, or a dead one. */
public final class StepClauses {
    private static final int CELLS = 9;

    /** The blocks that have these cells, whatever their others are. */
    private record Cube(int cared, int alive, boolean outcome) {
        BitSet blocks() {
            BitSet blocks = new BitSet(Transitions.BLOCKS);
            IntStream.range(0, Transitions.BLOCKS)
                    .filter(block -> (block & cared) == alive)
                    .forEach(blocks::set);
            return blocks;
        }
    }

    private final List<Cube> cubes = new ArrayList<>();

    /** The widest cubes are chosen one by one, each time the one that covers most of what is left. */
    public StepClauses(Transitions transitions) {
        Map<Cube, BitSet> candidates = new LinkedHashMap<>();
        widest(transitions).forEach(cube -> candidates.put(cube, cube.blocks()));
        while (!candidates.isEmpty()) {
            Cube best = Collections.max(
                    candidates.keySet(),
                    Comparator.comparingInt(cube -> candidates.get(cube).cardinality()));
            BitSet covered = candidates.remove(best);
            cubes.add(best);
            candidates.values().forEach(blocks -> blocks.andNot(covered));
            candidates.values().removeIf(BitSet::isEmpty);
        }
    }

    /** Those with one outcome from which no cell can be left out. */
    private static Set<Cube> widest(Transitions transitions) {
        Set<Cube> widest = new LinkedHashSet<>();
        Set<Cube> level = new LinkedHashSet<>();
        IntStream.range(0, Transitions.BLOCKS)
                .forEach(block -> level.add(new Cube(Transitions.ALL, block, transitions.isAlive(block))));
        while (!level.isEmpty()) {
            Set<Cube> wider = new LinkedHashSet<>();
            for (Cube cube : level) {
                List<Cube> joined = IntStream.range(0, CELLS)
                        .map(cell -> 1 << cell)
                        .filter(bit -> (cube.cared() & bit) != 0
                                && level.contains(new Cube(cube.cared(), cube.alive() ^ bit, cube.outcome())))
                        .mapToObj(bit -> new Cube(cube.cared() & ~bit, cube.alive() & ~bit, cube.outcome()))
                        .toList();
                (joined.isEmpty() ? widest : wider).addAll(joined.isEmpty() ? List.of(cube) : joined);
            }
            level.clear();
            level.addAll(wider);
        }
        return widest;
    }

    /** @param block nine literals in reading order */
    public void addTo(Formula formula, int[] block, int next) {
        int[] clause = new int[CELLS + 1];
        for (Cube cube : cubes) {
            for (int cell = 0; cell < CELLS; cell++) {
                int bit = 1 << CELLS - 1 - cell;
                clause[cell] = (cube.cared() & bit) == 0
                        ? Formula.FALSE
                        : (cube.alive() & bit) == 0 ? block[cell] : -block[cell];
            }
            clause[CELLS] = cube.outcome() ? next : -next;
            formula.add(clause);
        }
    }
}
