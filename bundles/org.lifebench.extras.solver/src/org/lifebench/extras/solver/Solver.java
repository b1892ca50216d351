package org.lifebench.extras.solver;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.CancelledException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Progress;
import org.lifebench.extras.solver.internal.Formula;
import org.lifebench.extras.solver.internal.Sat4j;
import org.lifebench.extras.solver.internal.SatSolver;

/** Gives the answers to a problem, each different from those before. One thread at a time may use it. */
public final class Solver {
    private final Problem problem;
    private final SatSolver sat;
    private final Context context;
    private final CellGrid grid;
    private final Set<Object> given = new HashSet<>();

    /** @param builtIn whether to use Sat4j even if a faster solver is installed */
    public Solver(Problem problem, boolean builtIn, Context context) throws LifeException {
        this.problem = problem;
        this.sat = builtIn ? new Sat4j() : SatSolver.best();
        this.context = context;
        this.grid = problem.layOut();
    }

    public Problem problem() {
        return problem;
    }

    public String satSolver() {
        return sat.name();
    }

    /**
     * @param progress ends the search for any answer
     * @param shrinking ends the search for one with fewer cells, which follows
     */
    public Solution next(Progress progress, Progress shrinking) throws LifeException {
        Optional<Board> best = Optional.empty();
        boolean finished = true;
        try {
            best = find(Optional.empty(), progress);
            for (Optional<Board> fewer = best; fewer.isPresent(); ) {
                shrinking.check();
                fewer = find(best, shrinking);
                best = fewer.isPresent() ? fewer : best;
            }
        } catch (CancelledException givenUp) {
            finished = false;
        }

        if (best.isEmpty()) {
            return new Solution(finished ? Solution.Result.NONE : Solution.Result.UNKNOWN, best, false);
        }
        // A later answer is only the smallest of those that are left.
        boolean smallest = finished && given.isEmpty();
        given.add(problem.formOf(best.get(), context));
        grid.exclude(best.get().pattern());
        return new Solution(Solution.Result.FOUND, best, smallest);
    }

    private Optional<Board> find(Optional<Board> toBeat, Progress progress) throws LifeException {
        while (true) {
            Formula formula = new Formula(grid.formula);
            toBeat.ifPresent(it -> formula.addAtMost(it.pattern().population().intValue() - 1, grid.literals()));
            Optional<Board> answer = sat.solve(formula, progress).map(grid::board);
            if (answer.isPresent() && !problem.holdsFor(answer.get(), context)) {
                throw new LifeException("the answer that " + sat.name() + " gave is wrong when it is run");
            }
            if (answer.isEmpty() || !given.contains(problem.formOf(answer.get(), context))) {
                return answer;
            }
            grid.exclude(answer.get().pattern());
        }
    }
}
