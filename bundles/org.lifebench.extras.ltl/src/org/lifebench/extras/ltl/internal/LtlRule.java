package org.lifebench.extras.ltl.internal;

import org.lifebench.core.Rule;
import org.lifebench.core.Topology;

/**
 * Birth and survival by the number of cells in state 1 within a shape. A cell that fails to survive passes through every
 * higher state, and then is 0.
 */
public record LtlRule(int radius, int states, boolean countsCentre, Range survival, Range birth, Shape shape)
        implements Rule {
    static final int MAX_RADIUS = 500;

    @Override
    public String name() {
        return "R" + radius + ",C" + (states == 2 ? 0 : states) + ",M" + (countsCentre ? 1 : 0) + ",S" + survival.text()
                + ",B" + birth.text() + ",N" + shape.letter;
    }

    @Override
    public int next(int[] block, boolean oddGeneration) {
        int centre = block.length / 2;
        int count = 0;
        for (int dy = -radius; dy <= radius; dy++) {
            int middle = centre + dy * (2 * radius + 1);
            int reach = shape.reach(radius, dy);
            for (int index = middle - reach; index <= middle + reach; index++) {
                count += block[index] == 1 ? 1 : 0;
            }
        }
        return next(block[centre], birth.contains(count), survivalWithCentre().contains(count));
    }

    /** What a cell becomes, given which of the two ranges hold its count. */
    public int next(int state, boolean inBirth, boolean inSurvival) {
        if (state == 0) {
            return inBirth ? 1 : 0;
        }
        return state == 1 && inSurvival ? 1 : (state + 1) % states;
    }

    /** The survival range for counts that always include the centre. */
    public Range survivalWithCentre() {
        return countsCentre ? survival : new Range(survival.least() + 1, survival.most() + 1);
    }

    @Override
    public boolean fillsEmptySpace() {
        return birth.least() == 0;
    }

    /** As in Golly, each side of a plane or an unshifted torus is at least twice the radius, even a side of 0. */
    @Override
    public Topology boardFor(Topology written) {
        return isPlain(written) && written.isBounded()
                ? new Topology(
                        written.kind(), Math.max(written.width(), 2 * radius), Math.max(written.height(), 2 * radius))
                : written;
    }

    static boolean isPlain(Topology board) {
        return board.kind() == Topology.Kind.PLANE
                || board.kind() == Topology.Kind.TORUS && board.shiftX() == 0 && board.shiftY() == 0;
    }

    @Override
    public boolean isAlive(int state) {
        return state == 1;
    }
}
