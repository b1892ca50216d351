package org.lifebench.cli.internal;

import com.google.gson.JsonObject;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.cli.Status;
import org.lifebench.core.Counts;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Progress;
import org.lifebench.simulation.trial.Benchmark;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lifebench bench}. */
public final class BenchCommand extends GuardedCommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A pattern file, or - for standard input.")
    @Nullable
    String input;

    @Option(
            names = {"-g", "--generations"},
            paramLabel = "N",
            description = "How many to time: 1,000 for a file and 40 otherwise, by default.")
    Optional<BigInteger> generations = Optional.empty();

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "Stop a slow engine after this long: 10 by default.")
    int timeLimit = (int) Benchmark.USUAL_LIMIT.toSeconds();

    @Mixin
    BudgetOptions limits = new BudgetOptions();

    @Override
    public Integer call() throws LifeException {
        if (timeLimit < 1) {
            throw usage("--time-limit must be at least 1");
        }
        Context context = context(warning -> terminal().complain("warning: " + warning));
        Benchmark benchmark = new Benchmark(context, limits.budget(this), Duration.ofSeconds(timeLimit));
        for (Benchmark.Case subject : cases(context)) {
            if (!json) {
                terminal().print(subject.name() + ", " + Counts.format(subject.generations()) + " generations");
            }
            benchmark.run(subject, Progress.NONE, timing -> terminal().print(json ? json(timing) : row(timing)));
        }
        return Status.OK;
    }

    private List<Benchmark.Case> cases(Context context) throws LifeException {
        String file = input;
        if (file == null) {
            return Benchmark.standardCases(context, generations.orElse(Benchmark.STANDARD_GENERATIONS));
        }
        try {
            return List.of(new Benchmark.Case(
                    file, read(file, context).board(), generations.orElse(Benchmark.USUAL_GENERATIONS)));
        } catch (LifeException fault) {
            throw new LifeException(file + ": " + fault.getMessage(), fault);
        }
    }

    private static String row(Benchmark.Timing timing) {
        return String.format(
                "  %-10s %12s %22s gen/s  %s", timing.engine().id(), timing.time(), timing.rate(), timing.remark());
    }

    private static String json(Benchmark.Timing timing) {
        JsonObject reply = new JsonObject();
        reply.addProperty("file", timing.subject().name());
        reply.addProperty("engine", timing.engine().id());
        if (timing.refusal().isPresent()) {
            reply.addProperty("error", timing.refusal().get());
        } else {
            reply.addProperty("generations", timing.generations().toString());
            reply.addProperty("population", timing.population().toString());
            reply.addProperty("seconds", timing.seconds());
            reply.addProperty("finished", timing.isFinished());
        }
        return reply.toString();
    }
}
