package org.lifebench.extras.jvn.internal;

import java.util.function.ToIntFunction;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.core.Legend;
import org.lifebench.core.Rule;

/** One of the three rules. Its name decides what it does. */
record JvnRule(String name, int states, ToIntFunction<int[]> transitions, Legend legend) implements Rule {
    @Override
    public int next(int[] block, boolean oddGeneration) {
        return transitions.applyAsInt(block);
    }

    @Override
    public Rule withLegend(Legend changed) {
        return new JvnRule(name, states, transitions, changed);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JvnRule rule && name.equals(rule.name) && legend.equals(rule.legend);
    }

    @Override
    public String toString() {
        return name;
    }
}
