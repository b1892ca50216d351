package org.lifebench.benchmarks;

import java.util.Base64;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.lifebench.core.LifeException;
import org.lifebench.core.Quad;
import org.lifebench.core.Rule;
import org.lifebench.engine.internal.kernel.Kernel;
import org.lifebench.engine.internal.kernel.Kernels;
import org.lifebench.rules.internal.GenerationsFamily;
import org.lifebench.rules.internal.MapFamily;
import org.lifebench.rules.internal.TotalisticFamily;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The generated kernels on one core. An operation is one cell, so a score is in billions of cells a second. */
@State(Scope.Thread)
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 2, time = 1)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class KernelBenchmark {
    private static final String RANDOM = "random MAP";

    @Param({"B3/S23", "B3/S2-i34q", "345/2/4", RANDOM})
    public String rule;

    @Param({"scalar", "vector"})
    public String kind;

    private Kernel kernel;
    private long[] from;
    private long[] to;

    @Setup
    public void compile() throws LifeException {
        Random random = new Random(1);
        byte[] table = new byte[64];
        random.nextBytes(table);
        table[0] &= 0x7f;
        String text = rule.equals(RANDOM) ? "MAP" + Base64.getEncoder().encodeToString(table) : rule;
        Rule parsed = Stream.of(new GenerationsFamily(), new MapFamily(), new TotalisticFamily())
                .filter(family -> family.recognises(text, null))
                .findFirst()
                .orElseThrow()
                .parse(text, null);
        kernel = (kind.equals("vector") ? Kernels.fastest(parsed) : Kernels.scalar(parsed)).even();
        from = random.longs((long) Quad.planesFor(parsed.states() - 1) * Kernel.STRIDE)
                .toArray();
        to = from.clone();
    }

    @Benchmark
    @OperationsPerInvocation(Kernel.ROWS * Long.SIZE)
    public long[] step() {
        kernel.step(from, to, Kernel.FIRST_ROW, Kernel.FIRST_ROW + Kernel.ROWS);
        return to;
    }
}
