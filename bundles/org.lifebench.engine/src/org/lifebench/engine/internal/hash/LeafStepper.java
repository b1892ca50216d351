package org.lifebench.engine.internal.hash;

import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.lifebench.core.Rule;
import org.lifebench.core.TableRule;
import org.lifebench.engine.internal.kernel.Kernel;
import org.lifebench.engine.internal.kernel.Kernels;

/**
 * Steps branches of leaves directly, on one thread. It lays many of them out in one of the {@link Kernel}'s strips, beside and
 * below each other. What leaks between them moves one cell a generation, and so never reaches their centres.
 */
final class LeafStepper {
    /** Advances squares that have been laid out, and gives the array that holds them afterwards. */
    @FunctionalInterface
    interface Strips {
        long[] advance(long[] strip, int squares, int generations, boolean odd);
    }

    private final Leaves leaves;
    private final Branches branches;
    private final NodeTable.Supply ids;
    private final Strips strips;
    private final int side;
    private final int abreast;
    private final int most;
    private final long[] strip;
    private final long[] centres;
    private final int[] hashes;
    /** Takes what is read only to fetch it early, so that the JIT keeps those reads. */
    private final long[] fetched;

    LeafStepper(Leaves leaves, Branches branches, Rule rule) {
        this.leaves = leaves;
        this.branches = branches;
        this.ids = leaves.newSupply();
        this.side = 2 * leaves.layout.size();
        this.abreast = Long.SIZE / side;
        this.most = Math.min(Evolver.BATCH, abreast * (Kernel.ROWS / side));
        this.strip = new long[leaves.planes * Kernel.STRIDE];
        this.strips = rule instanceof TableRule
                ? new KernelStrips(Kernels.fastest(rule), side, strip.length)
                : new CellStrips(rule, side);
        this.centres = new long[most * leaves.words];
        this.hashes = new int[most];
        this.fetched = new long[most];
    }

    /** The row at which a square of a strip starts. */
    static int rowOf(int square, int side) {
        return Kernel.FIRST_ROW + (square * side >> 6) * side;
    }

    static int columnOf(int square, int side) {
        return square * side & Long.SIZE - 1;
    }

    /**
     * Gives the leaf at the centre of each branch.
     *
     * @param generations from 0 to half a leaf's side
     */
    void step(int[] nodes, int count, int generations, boolean odd, int[] results) {
        for (int first = 0; first < count; first += most) {
            int squares = Math.min(most, count - first);
            fetch(nodes, first, squares);
            layOut(nodes, first, squares);
            takeCentres(generations == 0 ? strip : strips.advance(strip, squares, generations, odd), squares);
            findLeaves(squares, results, first);
        }
    }

    private void fetch(int[] nodes, int first, int squares) {
        for (int i = 0; i < squares; i++) {
            long north = branches.word(nodes[first + i], Branches.NORTH);
            long south = branches.word(nodes[first + i], Branches.SOUTH);
            fetched[i] = leaves.word(Branches.west(north), 0)
                    | leaves.word(Branches.east(north), 0)
                    | leaves.word(Branches.west(south), 0)
                    | leaves.word(Branches.east(south), 0);
        }
    }

    private void layOut(int[] nodes, int first, int squares) {
        for (int plane = 0; plane < leaves.planes; plane++) {
            Arrays.fill(strip, plane * Kernel.STRIDE, plane * Kernel.STRIDE + rowOf(squares - 1, side) + side, 0);
        }
        for (int i = 0; i < squares; i++) {
            int node = nodes[first + i];
            leaves.spread(
                    branches.word(node, Branches.NORTH),
                    branches.word(node, Branches.SOUTH),
                    strip,
                    rowOf(i, side),
                    columnOf(i, side),
                    Kernel.STRIDE);
        }
    }

    private void takeCentres(long[] stepped, int squares) {
        for (int i = 0; i < squares; i++) {
            int start = i * leaves.words;
            leaves.gather(
                    stepped, rowOf(i, side) + side / 4, columnOf(i, side) + side / 4, Kernel.STRIDE, centres, start);
            hashes[i] = leaves.hashAt(centres, start);
        }
    }

    private void findLeaves(int squares, int[] results, int first) {
        int[] slots = leaves.slots;
        for (int i = 0; i < squares; i++) {
            fetched[i] = slots[hashes[i] & slots.length - 1];
        }
        for (int i = 0; i < squares; i++) {
            results[first + i] = -NodeTable.candidate(slots, hashes[i]);
        }
        VarHandle.acquireFence();
        for (int i = 0; i < squares; i++) {
            fetched[i] = leaves.word(results[first + i], 0);
        }
        for (int i = 0; i < squares; i++) {
            results[first + i] = leaves.of(centres, i * leaves.words, hashes[i], ids);
        }
    }
}
