package org.lifebench.simulation.trial;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.lifebench.core.Board;
import org.lifebench.core.Counts;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.Descriptor;
import org.lifebench.core.spi.Engine;
import org.lifebench.core.spi.GuardedUniverse;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.core.spi.Progress;

/** Times every engine on the same board. */
public final class Benchmark {
    public static final BigInteger STANDARD_GENERATIONS = BigInteger.valueOf(40);
    public static final BigInteger USUAL_GENERATIONS = BigInteger.valueOf(1000);
    public static final Duration USUAL_LIMIT = Duration.ofSeconds(10);

    /** A short run is repeated for this long and its best time kept, or it would time class loading and the JIT. */
    private static final long REPEAT_FOR = TimeUnit.MILLISECONDS.toNanos(300);

    public record Case(String name, Board board, BigInteger generations) {}

    /**
     * One engine's result.
     *
     * @param generations how many it did in the time
     * @param refusal why it did none
     */
    public record Timing(
            Case subject,
            Descriptor engine,
            BigInteger generations,
            BigInteger population,
            double seconds,
            Optional<String> refusal) {
        public boolean isFinished() {
            return refusal.isEmpty() && generations.equals(subject.generations());
        }

        public String time() {
            return refusal.isPresent() ? "-" : String.format(Locale.ROOT, "%,.3f ms", seconds * 1000);
        }

        /** Generations a second. */
        public String rate() {
            return refusal.isPresent()
                    ? "-"
                    : Counts.format(new BigDecimal(generations)
                            .divide(BigDecimal.valueOf(seconds), new MathContext(3))
                            .toBigInteger());
        }

        public String remark() {
            return refusal.orElse(
                    isFinished()
                            ? "population " + Counts.format(population)
                            : "stopped after " + Counts.format(generations) + " generations");
        }
    }

    private final Context context;
    private final Budget budget;
    private final Duration limit;

    /** @param limit for each engine */
    public Benchmark(Context context, Budget budget, Duration limit) {
        this.context = context;
        this.budget = budget;
        this.limit = limit;
    }

    /** The two boards that Newton Life timed its methods on. */
    public static List<Case> standardCases(Context context, BigInteger generations) throws LifeException {
        PatternFiles files = new PatternFiles(context);
        String header = "x = 26, y = 29, rule = B3/S23:P26,29\n";
        return List.of(
                new Case("Glider", files.read(header + "bo$2bo$3o!").document().board(), generations),
                new Case(
                        "Four corner blocks",
                        files.read(header + "2o22b2o$2o22b2o26$2o22b2o$2o22b2o!")
                                .document()
                                .board(),
                        generations));
    }

    /** Gives each engine's timing as it comes, until they are done or the progress is cancelled. */
    public void run(Case subject, Progress progress, Consumer<Timing> results) {
        for (Contribution<Engine> engine : context.catalog().engines()) {
            long start = System.nanoTime();
            Timing best = time(subject, engine, progress);
            while (best.isFinished() && System.nanoTime() - start < REPEAT_FOR) {
                Timing again = time(subject, engine, progress);
                best = again.isFinished() && again.seconds() < best.seconds() ? again : best;
            }
            if (progress.isCancelled()) {
                return;
            }
            results.accept(best);
        }
    }

    private Timing time(Case subject, Contribution<Engine> engine, Progress progress) {
        long start = System.nanoTime();
        try (GuardedUniverse universe = GuardedUniverse.start(engine, subject.board(), budget, context)) {
            universe.advance(
                    subject.generations(), () -> progress.isCancelled() || System.nanoTime() - start > limit.toNanos());
            Board end = universe.board();
            double seconds = Math.max(System.nanoTime() - start, 1) / 1e9;
            BigInteger done = end.generation().subtract(subject.board().generation());
            return new Timing(
                    subject, engine.descriptor(), done, end.pattern().population(), seconds, Optional.empty());
        } catch (LifeException | OutOfMemoryError failure) {
            return new Timing(
                    subject,
                    engine.descriptor(),
                    BigInteger.ZERO,
                    BigInteger.ZERO,
                    0,
                    Optional.of(LifeException.describe(failure)));
        }
    }
}
