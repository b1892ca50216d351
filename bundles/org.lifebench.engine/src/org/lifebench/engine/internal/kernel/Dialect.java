package org.lifebench.engine.internal.kernel;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;

/** The bytecode for gates on one kind of value. Operands are on the stack, and the result replaces them. */
interface Dialect {
    /** Part of the generated class's name, which JVM options can match. */
    String name();

    TypeKind kind();

    /** How many rows one value holds. */
    int lanes();

    void constant(CodeBuilder code, long bits);

    /** @param address pushes an array and an index */
    void load(CodeBuilder code, Runnable address);

    void store(CodeBuilder code, Runnable address, Runnable value);

    /** @param operands each pushes one input */
    void apply(CodeBuilder code, Circuit.Operation operation, Runnable... operands);
}
