package org.lifebench.engine.internal.kernel;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.util.BitSet;
import java.util.Objects;

/** Turns a circuit into a hidden class: one loop over the rows, with a local variable for each gate. */
final class KernelCompiler {
    private static final MethodTypeDesc STEP =
            MethodTypeDesc.of(CD_void, CD_long.arrayType(), CD_long.arrayType(), CD_int, CD_int);

    /** The slots of {@link Kernel#step}'s parameters. */
    private static final int FROM = 1;

    private static final int TO = 2;
    private static final int ROW = 3;
    private static final int END = 4;

    private final RuleCircuit rule;
    private final Dialect dialect;
    private final CodeBuilder code;
    private final int[] slots;

    private KernelCompiler(RuleCircuit rule, Dialect dialect, CodeBuilder code) {
        this.rule = rule;
        this.dialect = dialect;
        this.code = code;
        this.slots = new int[rule.circuit().size()];
    }

    static Kernel compile(RuleCircuit rule, Dialect dialect) {
        ClassDesc name = ClassDesc.of(Kernel.class.getPackageName(), dialect.name() + "Kernel");
        byte[] bytes = ClassFile.of()
                .build(
                        name,
                        type -> type.withInterfaceSymbols(ClassDesc.of(Kernel.class.getName()))
                                .withMethodBody(
                                        INIT_NAME,
                                        MTD_void,
                                        ClassFile.ACC_PUBLIC,
                                        code -> code.aload(0)
                                                .invokespecial(CD_Object, INIT_NAME, MTD_void)
                                                .return_())
                                .withMethodBody(
                                        "step",
                                        STEP,
                                        ClassFile.ACC_PUBLIC,
                                        code -> new KernelCompiler(rule, dialect, code).loop()));
        try {
            Class<?> type =
                    MethodHandles.lookup().defineHiddenClass(bytes, true).lookupClass();
            return (Kernel) Objects.requireNonNull(type.getConstructor().newInstance());
        } catch (ReflectiveOperationException impossible) {
            throw new IllegalStateException("A generated kernel could not be created", impossible);
        }
    }

    private void loop() {
        Label done = code.newLabel();
        Label top = code.newBoundLabel();
        code.iload(ROW).iload(END).if_icmpge(done);
        BitSet needed = rule.circuit().neededFor(rule.outputs());
        for (int signal = needed.nextSetBit(0); signal >= 0; signal = needed.nextSetBit(signal + 1)) {
            compute(rule.circuit().gate(signal));
            slots[signal] = code.allocateLocal(dialect.kind());
            code.storeLocal(dialect.kind(), slots[signal]);
        }
        for (int plane = 0; plane < rule.outputs().length; plane++) {
            dialect.store(code, address(TO, plane * Kernel.STRIDE), value(rule.outputs()[plane]));
        }
        code.iinc(ROW, dialect.lanes()).goto_(top).labelBinding(done).return_();
    }

    private void compute(Circuit.Gate gate) {
        switch (gate.operation()) {
            case CONSTANT -> dialect.constant(code, -gate.a());
            case LOAD -> dialect.load(code, address(FROM, gate.a() * Kernel.STRIDE + gate.b()));
            case FROM_WEST, FROM_EAST, NOT -> dialect.apply(code, gate.operation(), value(gate.a()));
            case AND, OR, XOR -> dialect.apply(code, gate.operation(), value(gate.a()), value(gate.b()));
        }
    }

    private Runnable address(int array, int offset) {
        return () -> code.aload(array).iload(ROW).loadConstant(offset).iadd();
    }

    private Runnable value(int signal) {
        return () -> code.loadLocal(dialect.kind(), slots[signal]);
    }
}
