package org.lifebench.extras.solver.internal;

import java.time.Duration;
import java.util.BitSet;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.CancelledException;
import org.lifebench.core.spi.Progress;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolver;

/** The solver that comes with the extra. */
public record Sat4j() implements SatSolver {
    private static final Duration POLL = Duration.ofMillis(50);

    @Override
    public String name() {
        return "sat4j";
    }

    @Override
    public Optional<BitSet> solve(Formula formula, Progress progress) throws LifeException {
        ISolver solver = SolverFactory.newGlucose21();
        solver.newVar(formula.variables());
        solver.setTimeoutOnConflicts(Integer.MAX_VALUE);
        try (ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor()) {
            watcher.scheduleWithFixedDelay(
                    () -> {
                        if (progress.isCancelled()) {
                            solver.expireTimeout();
                        }
                    },
                    0,
                    POLL.toMillis(),
                    TimeUnit.MILLISECONDS);
            for (int[] clause : formula.clauses()) {
                progress.check();
                solver.addClause(new VecInt(clause.clone()));
            }
            if (!solver.isSatisfiable()) {
                return Optional.empty();
            }
            BitSet truths = new BitSet();
            IntStream.of(solver.model()).filter(literal -> literal > 0).forEach(truths::set);
            return Optional.of(truths);
        } catch (ContradictionException plainlyImpossible) {
            return Optional.empty();
        } catch (org.sat4j.specs.TimeoutException stopped) {
            throw new CancelledException();
        }
    }
}
