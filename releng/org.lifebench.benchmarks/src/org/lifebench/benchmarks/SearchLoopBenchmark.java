package org.lifebench.benchmarks;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.simulation.Simulation;
import org.lifebench.simulation.Transaction;
import org.lifebench.testkit.Installation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** What search scripts repeat, in a transaction on an open board. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class SearchLoopBenchmark {
    private static final int GENERATIONS = 50;
    private static final int SPREAD = 24;

    private final List<Pattern> objects = new ArrayList<>();
    private final Random random = new Random(1);
    private Simulation simulation;
    private Transaction script;

    @Setup
    public void open() throws LifeException {
        Installation installation = new Installation();
        for (String rle : List.of("bo$2bo$3o!", "2o$2o!", "b2o$o2bo$b2o!")) {
            objects.add(installation.board(rle).pattern());
        }
        simulation = new Simulation(Document.of(installation.board("bo$2bo$3o!")), installation.context);
        script = simulation.begin("Search");
    }

    @TearDown
    public void close() {
        script.close();
        simulation.close();
    }

    /** Clears the board, puts a glider, a block and a beehive at random places, runs them, and reads the result. */
    @Benchmark
    public void collision(Blackhole results) throws LifeException {
        script.clear();
        for (Pattern object : objects) {
            script.put(object.translate(random.nextInt(SPREAD) - SPREAD / 2, random.nextInt(SPREAD) - SPREAD / 2));
        }
        script.run(GENERATIONS);
        results.consume(script.population());
        results.consume(script.bounds());
    }

    /** One generation of a glider, and its population. */
    @Benchmark
    public BigInteger step() throws LifeException {
        script.run(1);
        return script.population();
    }
}
