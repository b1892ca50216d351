package org.lifebench.core;

import org.eclipse.jdt.annotation.Nullable;

/**
 * A 3 by 3 rule in which only state 1 counts as alive. With more than two states it is a Generations rule: a cell that
 * fails to survive goes through the higher states to 0, and nothing is born on it meanwhile.
 *
 * <p>Birth on 0 would fill the plane, so a generation whose background is alive is stored inverted: every generation if
 * a full block survives, and otherwise the odd ones.
 */
public class TableRule implements Rule {
    private final String name;
    private final int states;
    private final boolean hexagonal;
    private final Transitions transitions;
    private final Transitions even;
    private final Transitions odd;
    private final Legend legend;

    /** @throws IllegalArgumentException for birth on 0 with more than two states */
    public TableRule(String name, Transitions transitions, int states, boolean hexagonal) {
        this(name, transitions, states, hexagonal, Legend.NONE);
    }

    private TableRule(String name, Transitions transitions, int states, boolean hexagonal, Legend legend) {
        if (states < 2 || states > MAX_STATES || states > 2 && transitions.isAlive(0)) {
            throw new IllegalArgumentException(name + " cannot have " + states + " states");
        }
        this.name = name;
        this.legend = legend;
        this.states = states;
        this.hexagonal = hexagonal;
        this.transitions = transitions;
        this.even = stored(transitions, false);
        this.odd = stored(transitions, true);
    }

    private static boolean isInverted(Transitions transitions, boolean oddGeneration) {
        return transitions.isAlive(0) && (oddGeneration || transitions.isAlive(Transitions.ALL));
    }

    private static Transitions stored(Transitions transitions, boolean oddGeneration) {
        int before = isInverted(transitions, oddGeneration) ? Transitions.ALL : 0;
        boolean after = isInverted(transitions, !oddGeneration);
        return new Transitions(block -> transitions.isAlive(block ^ before) ^ after);
    }

    /** The rule as its notation states it. */
    public final Transitions transitions() {
        return transitions;
    }

    /** What engines apply to the stored cells of a generation. It never has birth on 0. */
    public final Transitions applied(boolean oddGeneration) {
        return oddGeneration ? odd : even;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final int states() {
        return states;
    }

    @Override
    public final int radius() {
        return 1;
    }

    @Override
    public final int next(int[] block, boolean oddGeneration) {
        int state = block[4];
        int number = 0;
        for (int cell : block) {
            number = number << 1 | (cell == 1 ? 1 : 0);
        }
        if (state <= 1 && applied(oddGeneration).isAlive(number)) {
            return 1;
        }
        return state == 0 || state + 1 == states ? 0 : state + 1;
    }

    @Override
    public final boolean runsLike(Rule other) {
        return other instanceof TableRule rule && states == rule.states && transitions.equals(rule.transitions);
    }

    @Override
    public final boolean isAlive(int state) {
        return state == 1;
    }

    @Override
    public final boolean alternates() {
        return isInverted(true) != isInverted(false);
    }

    @Override
    public final boolean isInverted(boolean oddGeneration) {
        return isInverted(transitions, oddGeneration);
    }

    @Override
    public final boolean isHexagonal() {
        return hexagonal;
    }

    @Override
    public final boolean dependsOnPosition() {
        return false;
    }

    @Override
    public Legend legend() {
        return legend;
    }

    /** A subclass would lose what it adds, and so stays as it is. */
    @Override
    public Rule withLegend(Legend changed) {
        return getClass() == TableRule.class ? new TableRule(name, transitions, states, hexagonal, changed) : this;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof TableRule rule
                && name.equals(rule.name)
                && states == rule.states
                && transitions.equals(rule.transitions);
    }

    @Override
    public final int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
