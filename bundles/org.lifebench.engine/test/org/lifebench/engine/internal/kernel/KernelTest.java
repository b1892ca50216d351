package org.lifebench.engine.internal.kernel;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.lifebench.core.Quad;
import org.lifebench.core.TableRule;
import org.lifebench.core.Transitions;
import org.lifebench.engine.internal.Samples;

/** Engines turn to the vector kernel only after a while, so it is checked here directly. */
class KernelTest {
    @RepeatedTest(25)
    void generatedKernelsAgreeWithTheRule(RepetitionInfo repetition) {
        Random random = new Random(repetition.getCurrentRepetition() * 977L);
        TableRule rule = Samples.tableRule(random);
        boolean odd = random.nextBoolean();
        RuleCircuit circuit = RuleCircuit.of(rule.applied(odd), rule.states());
        int planes = circuit.outputs().length;
        Quad cells = Samples.soup(random, 0, 0, Quad.LEAF_SIZE, rule.states()).root();
        long[] from = new long[planes * Kernel.STRIDE];
        for (int i = 0; i < planes * Quad.LEAF_SIZE; i++) {
            from[i / Quad.LEAF_SIZE * Kernel.STRIDE + Kernel.FIRST_ROW + i % Quad.LEAF_SIZE] =
                    cells.row(i / Quad.LEAF_SIZE, i % Quad.LEAF_SIZE);
        }

        long[] expected = inner(new CellKernel(rule, odd), from);
        assertArrayEquals(expected, inner(KernelCompiler.compile(circuit, new ScalarDialect()), from));
        assertArrayEquals(expected, inner(KernelCompiler.compile(circuit, new VectorDialect()), from));
    }

    @RepeatedTest(5)
    void aTableGivesTheSameCellsBeforeAndAfterItIsCompiled(RepetitionInfo repetition) {
        Random random = new Random(repetition.getCurrentRepetition() * 389L);
        Transitions table = new Transitions(block -> block != 0 && random.nextBoolean());
        Kernel compiled = KernelCompiler.compile(RuleCircuit.of(table, 2), new ScalarDialect());
        List<Kernel> asked = new ArrayList<>();
        Kernel kernel = new LookupKernel(table, () -> {
            asked.add(compiled);
            return compiled;
        });
        for (int step = 0; step < 500; step++) {
            long[] from = random.longs(Kernel.STRIDE)
                    .map(word -> word & random.nextLong() >>> random.nextInt(3))
                    .toArray();
            assertArrayEquals(inner(compiled, from), inner(kernel, from));
            assertTrue(step > 100 || asked.isEmpty(), "it was compiled for little work");
        }
        assertEquals(List.of(compiled), asked);
    }

    @Test
    void rulesWithConstantOutcomesCompile() {
        RuleCircuit dead = RuleCircuit.of(new Transitions(_ -> false), 2);
        long[] full = new long[Kernel.STRIDE];
        Arrays.fill(full, -1);
        assertArrayEquals(new long[Kernel.STRIDE], inner(KernelCompiler.compile(dead, new VectorDialect()), full));
    }

    @Test
    void totalisticRulesUseAdders() {
        assertTrue(
                RuleCircuit.of(Samples.totalistic("3", "23").transitions(), 2).gates() <= 30);
    }

    /** Leaves out the first and last column, which kernels need not get right. */
    private static long[] inner(Kernel kernel, long[] from) {
        long[] to = new long[from.length];
        kernel.step(from, to, Kernel.FIRST_ROW, Kernel.FIRST_ROW + Quad.LEAF_SIZE);
        return Arrays.stream(to).map(word -> word & -1L << 2 >>> 1).toArray();
    }
}
