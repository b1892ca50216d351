package org.lifebench.engine.internal.auto;

import java.math.BigInteger;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Progress;
import org.lifebench.engine.internal.MeteredUniverse;

/** Measures one engine's spell of running, which may span many calls, and ends it when its allowance is spent. */
final class Turn {
    private final MeteredUniverse universe;
    private final double allowance;
    private final boolean strict;
    private final double startCost;
    private final double startLeaves;

    /** The rate is measured from one report to the latest, over about the last half of the turn. */
    private Mark older;

    private Mark newer;
    private Mark latest;

    private record Mark(double cost, BigInteger generation) {}

    /** @param strict whether to break off in the middle of a step, rather than let it finish */
    Turn(MeteredUniverse universe, double allowance, boolean strict) {
        this.universe = universe;
        this.allowance = allowance;
        this.strict = strict;
        this.startCost = universe.cost();
        this.startLeaves = strict ? universe.leaves() : 0;
        this.latest = new Mark(startCost, universe.generation());
        this.older = latest;
        this.newer = latest;
    }

    void run(BigInteger generations, Progress progress) throws LifeException {
        universe.advance(generations, new Progress() {
            @Override
            public boolean isCancelled() {
                return progress.isCancelled() || isOver();
            }

            @Override
            public void reached(BigInteger generation) {
                latest = new Mark(universe.cost(), generation);
                if (latest.cost() - newer.cost() >= allowance / 4) {
                    older = newer;
                    newer = latest;
                }
                progress.reached(generation);
            }
        });
    }

    boolean isOver() {
        return (strict ? universe.cost() : latest.cost()) - startCost >= allowance;
    }

    double cost() {
        return universe.cost() - startCost;
    }

    /** For a trial, which is strict. Other turns are spared counting the leaves. */
    double growth() {
        return Math.max(universe.leaves(), 1) / Math.max(startLeaves, 1);
    }

    /** The cost of a generation; infinite if none was finished. */
    double rate() {
        double generations = latest.generation().subtract(older.generation()).doubleValue();
        return generations == 0 ? Double.POSITIVE_INFINITY : (latest.cost() - older.cost()) / generations;
    }
}
