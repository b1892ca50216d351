package org.lifebench.extras.solver;

import java.util.List;
import org.lifebench.core.Board;
import org.lifebench.core.Cell;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.StateConversion;
import org.lifebench.core.spi.Context;
import org.lifebench.extras.solver.internal.Formula;

/** A still life or an oscillator that has some cells, lacks some others, and stays within an area. */
public final class CompletionProblem extends Problem {
    /** In a History rule. */
    private static final int FREE = 2;

    private static final int OFF = 4;

    private final Board given;
    private final Pattern off;
    private final Pattern area;
    private final int period;

    /**
     * Under a History rule, a cell in state 4 must be off, and those in state 2 are the area.
     *
     * @param marked the area, or empty to take the cells in state 2, or else a margin
     */
    public CompletionProblem(Board drawn, Pattern marked, int margin, int period) throws LifeException {
        boolean hasHistory = StateConversion.hasMarks(drawn.rule());
        Pattern free =
                !marked.isEmpty() || !hasHistory ? marked : drawn.pattern().mapStates(state -> state == FREE ? 1 : 0);
        this.given = drawn.unmarked();
        this.off = hasHistory ? drawn.pattern().mapStates(state -> state == OFF ? 1 : 0) : Pattern.EMPTY;
        this.area = (free.isEmpty() ? around(given.pattern(), margin, given.topology()) : free)
                .overlay(given.pattern())
                .overlay(off);
        this.period = period;
        requirePeriod(given.rule(), period);
    }

    @Override
    public String sought() {
        return (period == 1 ? "a still life" : "an oscillator of period " + period) + " with these cells in this area";
    }

    @Override
    CellGrid layOut() throws LifeException {
        CellGrid.requireRoom(area.population(), period);
        CellGrid grid = new CellGrid(given);
        List<Cell> cells = CellGrid.cellsOf(area);
        grid.add(
                cells,
                cell -> given.pattern().state(cell.x(), cell.y()) != 0
                        ? Formula.TRUE
                        : off.state(cell.x(), cell.y()) != 0 ? Formula.FALSE : grid.formula.newVariable());
        for (int generation = 1; generation < period; generation++) {
            grid.add(cells, _ -> grid.formula.newVariable());
        }
        grid.add(cells, cell -> grid.at(0, cell));
        grid.applyRule();
        grid.formula.add(grid.literals());
        grid.requireExactPeriod(period, 0, 0);
        return grid;
    }

    @Override
    boolean holdsFor(Board answer, Context context) throws LifeException {
        Pattern cells = answer.pattern();
        return given.pattern().without(cells).isEmpty()
                && cells.within(off).isEmpty()
                && cells.without(area).isEmpty()
                && hasPeriod(answer, period, 0, 0, context);
    }
}
