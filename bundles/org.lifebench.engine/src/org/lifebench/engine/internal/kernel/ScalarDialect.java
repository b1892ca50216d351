package org.lifebench.engine.internal.kernel;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;

/** Gates on one {@code long}. */
final class ScalarDialect implements Dialect {
    @Override
    public String name() {
        return "Scalar";
    }

    @Override
    public TypeKind kind() {
        return TypeKind.LONG;
    }

    @Override
    public int lanes() {
        return 1;
    }

    @Override
    public void constant(CodeBuilder code, long bits) {
        code.loadConstant(bits);
    }

    @Override
    public void load(CodeBuilder code, Runnable address) {
        address.run();
        code.laload();
    }

    @Override
    public void store(CodeBuilder code, Runnable address, Runnable value) {
        address.run();
        value.run();
        code.lastore();
    }

    @Override
    public void apply(CodeBuilder code, Circuit.Operation operation, Runnable... operands) {
        for (Runnable operand : operands) {
            operand.run();
        }
        switch (operation) {
            case FROM_WEST -> code.iconst_1().lshl();
            case FROM_EAST -> code.iconst_1().lushr();
            case NOT -> code.loadConstant(-1L).lxor();
            case AND -> code.land();
            case OR -> code.lor();
            case XOR -> code.lxor();
            case CONSTANT, LOAD -> throw new IllegalArgumentException(operation + " has no operands");
        }
    }
}
