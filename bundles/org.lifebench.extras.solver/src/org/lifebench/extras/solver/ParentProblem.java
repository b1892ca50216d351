package org.lifebench.extras.solver;

import java.math.BigInteger;
import org.lifebench.core.Board;
import org.lifebench.core.Counts;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.GuardedUniverse;
import org.lifebench.extras.solver.internal.Formula;

/** A pattern within a margin of some cells, whose next generation is just those cells. */
public final class ParentProblem extends Problem {
    private final Board child;
    private final int margin;

    public ParentProblem(Board child, int margin) {
        this.child = child.unmarked();
        this.margin = margin;
    }

    @Override
    public String sought() {
        return "a parent within " + Counts.of(margin, "cell");
    }

    @Override
    CellGrid layOut() throws LifeException {
        // There is no generation before 0, but the parent's must have the other parity if the rule alternates.
        BigInteger earlier = child.generation().subtract(BigInteger.ONE);
        CellGrid grid = new CellGrid(child.withGeneration(
                earlier.signum() >= 0
                        ? earlier
                        : BigInteger.valueOf(child.rule().alternates() ? 1 : 0)));
        grid.add(CellGrid.cellsOf(around(child.pattern(), margin, child.topology())), _ -> grid.formula.newVariable());
        grid.add(CellGrid.cellsOf(child.pattern()), _ -> Formula.TRUE);
        grid.applyRule();
        return grid;
    }

    @Override
    boolean holdsFor(Board answer, Context context) throws LifeException {
        return GuardedUniverse.evolve(answer, 1, context).pattern().equals(child.pattern());
    }
}
