package org.lifebench.extras.ltl.internal;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.lifebench.core.Grid;
import org.lifebench.core.Legend;
import org.lifebench.core.Rule;
import org.lifebench.core.TableRule;
import org.lifebench.core.Topology;

/**
 * Birth and survival by a sum over a mask. A cell that fails to survive passes through every higher state, and then is 0.
 *
 * <p>With two states, birth on 0 is stored as it is for a {@link TableRule}: a generation whose background is alive is
 * inverted.
 *
 * @param middle how a cell counts itself, which also tells the notation
 * @param stateWeights by state, what a cell's weight in the mask is multiplied by. If there are none, only state 1 counts.
 */
public record LtlRule(
        int states, Middle middle, Sums survival, Sums birth, Mask mask, List<Integer> stateWeights, Legend legend)
        implements Rule {
    enum Middle {
        /** {@code M0}. */
        LEFT_OUT,
        /** {@code M1}: a live cell adds 1 to its own sum, unless the mask is written out with a weight for it. */
        COUNTED,
        /** The notation with lists, which has no M. */
        UNSTATED
    }

    @Override
    public String name() {
        String start = "R" + mask.range() + ",C" + (states == 2 ? 0 : states);
        String shape = ",N" + mask.text()
                + (stateWeights.isEmpty()
                        ? ""
                        : stateWeights.stream().map("%X"::formatted).collect(Collectors.joining("", ",", "")))
                + mask.gridLetter();
        return middle == Middle.UNSTATED
                ? start + ",S" + survival.list() + ",B" + birth.list() + (shape.equals(",NM") ? "" : shape)
                : start + ",M" + (middle == Middle.COUNTED ? 1 : 0) + ",S" + survival.span() + ",B" + birth.span()
                        + shape;
    }

    @Override
    public int radius() {
        return mask.radius();
    }

    @Override
    public Grid grid() {
        return mask.grid();
    }

    @Override
    public boolean isHexagonal() {
        return grid() == Grid.HEXAGONAL;
    }

    public int weightOf(int state) {
        return stateWeights.isEmpty() ? (state == 1 ? 1 : 0) : stateWeights.get(state);
    }

    @Override
    public int next(int[] block, boolean oddGeneration) {
        return next(block, oddGeneration, false);
    }

    @Override
    public int next(int[] block, boolean oddGeneration, boolean oddCell) {
        int radius = radius();
        int down = oddCell && dependsOnPosition() ? -1 : 1;
        int sum = 0;
        int index = 0;
        for (int dy = -radius; dy <= radius; dy++) {
            for (int dx = -radius; dx <= radius; dx++) {
                int weight = weightOf(block[index++]);
                sum += weight == 0 ? 0 : weight * mask.weight(dx, down * dy);
            }
        }
        return outcome(block[block.length / 2], sum, oddGeneration);
    }

    /** What a stored cell becomes, given the sum of the stored cells under the mask. */
    public int outcome(int state, int sum, boolean oddGeneration) {
        boolean inverted = isInverted(oddGeneration);
        int real = inverted ? realOutcome(1 - state, emptySum() + fullSum() - sum) : realOutcome(state, sum);
        return sum < 0 && states == 2 ? 0 : isInverted(!oddGeneration) ? 1 - real : real;
    }

    private int realOutcome(int state, int sum) {
        if (state == 0) {
            return birth.contains(sum) ? 1 : 0;
        }
        return state == 1 && survival.contains(sum + ownCount()) ? 1 : (state + 1) % states;
    }

    private int ownCount() {
        return middle == Middle.COUNTED && !mask.isWeighted() ? 1 : 0;
    }

    /** That of a cell in empty space. */
    private int emptySum() {
        return (int) (mask.total() * weightOf(0));
    }

    /**
     * That of a cell in a live background, as Golly takes it. It leaves out negative weights, and with {@code M1} is 1 less
     * than the true sum but for the chequers. Patterns for such rules are made in Golly, and work only so.
     */
    private int fullSum() {
        return (int) (mask.positiveTotal() * weightOf(1)) - (mask.text().matches("[BD]") ? 0 : ownCount());
    }

    /** No sum is further from 0 than this. */
    public long largestSum() {
        int heaviest = stateWeights.stream().max(Comparator.naturalOrder()).orElse(1);
        return Math.max(mask.positiveTotal(), mask.positiveTotal() - mask.total()) * heaviest;
    }

    public boolean hasNegativeWeights() {
        return mask.total() < mask.positiveTotal();
    }

    private boolean hasBirthInEmptySpace() {
        return birth.contains(emptySum());
    }

    @Override
    public boolean isInverted(boolean oddGeneration) {
        return states == 2 && hasBirthInEmptySpace() && (oddGeneration || realOutcome(1, fullSum()) == 1);
    }

    @Override
    public boolean alternates() {
        return isInverted(true) != isInverted(false);
    }

    @Override
    public boolean fillsEmptySpace() {
        return states > 2 && hasBirthInEmptySpace();
    }

    /** As in Golly, each side of a plane or an unshifted torus is at least twice the radius, even a side of 0. */
    @Override
    public Topology boardFor(Topology written) {
        return isPlain(written) && written.isBounded()
                ? new Topology(
                        written.kind(),
                        Math.max(written.width(), 2 * radius()),
                        Math.max(written.height(), 2 * radius()))
                : written;
    }

    static boolean isPlain(Topology board) {
        return board.kind() == Topology.Kind.PLANE
                || board.kind() == Topology.Kind.TORUS && board.shiftX() == 0 && board.shiftY() == 0;
    }

    @Override
    public boolean isAlive(int state) {
        return state != 0 && weightOf(state) != 0 || state == 1;
    }

    @Override
    public Rule withLegend(Legend changed) {
        return new LtlRule(states, middle, survival, birth, mask, stateWeights, changed);
    }

    @Override
    public String toString() {
        return name();
    }
}
