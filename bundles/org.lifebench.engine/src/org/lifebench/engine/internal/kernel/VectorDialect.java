package org.lifebench.engine.internal.kernel;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import jdk.incubator.vector.LongVector;

/** Gates on the Vector API's widest vector that the hardware has. Only this class needs that API to be present. */
final class VectorDialect implements Dialect {
    private static final String PACKAGE = "jdk.incubator.vector";
    private static final ClassDesc LONG_VECTOR = ClassDesc.of(PACKAGE, "LongVector");
    private static final ClassDesc VECTOR = ClassDesc.of(PACKAGE, "Vector");
    private static final ClassDesc SPECIES = ClassDesc.of(PACKAGE, "VectorSpecies");
    private static final ClassDesc OPERATORS = ClassDesc.of(PACKAGE, "VectorOperators");
    private static final ClassDesc BINARY = OPERATORS.nested("Binary");
    private static final ClassDesc ASSOCIATIVE = OPERATORS.nested("Associative");

    private final int lanes = Math.min(Kernel.LANES, LongVector.SPECIES_PREFERRED.length());

    @Override
    public String name() {
        return "Vector";
    }

    @Override
    public TypeKind kind() {
        return TypeKind.REFERENCE;
    }

    @Override
    public int lanes() {
        return lanes;
    }

    @Override
    public void constant(CodeBuilder code, long bits) {
        species(code)
                .loadConstant(bits)
                .invokestatic(LONG_VECTOR, "broadcast", MethodTypeDesc.of(LONG_VECTOR, SPECIES, CD_long));
    }

    @Override
    public void load(CodeBuilder code, Runnable address) {
        species(code);
        address.run();
        code.invokestatic(
                LONG_VECTOR, "fromArray", MethodTypeDesc.of(LONG_VECTOR, SPECIES, CD_long.arrayType(), CD_int));
    }

    @Override
    public void store(CodeBuilder code, Runnable address, Runnable value) {
        value.run();
        address.run();
        code.invokevirtual(LONG_VECTOR, "intoArray", MethodTypeDesc.of(CD_void, CD_long.arrayType(), CD_int));
    }

    @Override
    public void apply(CodeBuilder code, Circuit.Operation operation, Runnable... operands) {
        operands[0].run();
        switch (operation) {
            case FROM_WEST, FROM_EAST ->
                code.getstatic(OPERATORS, operation == Circuit.Operation.FROM_WEST ? "LSHL" : "LSHR", BINARY)
                        .lconst_1()
                        .invokevirtual(LONG_VECTOR, "lanewise", MethodTypeDesc.of(LONG_VECTOR, BINARY, CD_long));
            case NOT -> binary(code, "XOR", () -> constant(code, -1));
            case AND, OR, XOR -> binary(code, operation.name(), operands[1]);
            case CONSTANT, LOAD -> throw new IllegalArgumentException(operation + " has no operands");
        }
    }

    private static void binary(CodeBuilder code, String operator, Runnable operand) {
        code.getstatic(OPERATORS, operator, ASSOCIATIVE);
        operand.run();
        code.invokevirtual(LONG_VECTOR, "lanewise", MethodTypeDesc.of(LONG_VECTOR, BINARY, VECTOR));
    }

    private CodeBuilder species(CodeBuilder code) {
        return code.getstatic(LONG_VECTOR, "SPECIES_" + lanes * Long.SIZE, SPECIES);
    }
}
