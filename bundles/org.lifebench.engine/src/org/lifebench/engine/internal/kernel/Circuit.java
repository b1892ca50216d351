package org.lifebench.engine.internal.kernel;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gates over words of 64 cells, in an order in which each follows its inputs. A signal is the index of its gate. */
final class Circuit {
    static final int ZERO = 0;
    static final int ONE = 1;

    enum Operation {
        /** All bits are {@code a}. */
        CONSTANT(0),
        /** The word of plane {@code a} that is {@code b} rows below the one being made. */
        LOAD(0),
        /** Each cell takes the value of the cell to its left. */
        FROM_WEST(1),
        FROM_EAST(1),
        NOT(1),
        AND(2),
        OR(2),
        XOR(2);

        final int inputs;

        Operation(int inputs) {
            this.inputs = inputs;
        }
    }

    record Gate(Operation operation, int a, int b) {}

    private final List<Gate> gates = new ArrayList<>();
    private final Map<Long, Integer> known = new HashMap<>();

    Circuit() {
        add(Operation.CONSTANT, 0, 0);
        add(Operation.CONSTANT, 1, 0);
    }

    int size() {
        return gates.size();
    }

    Gate gate(int signal) {
        return gates.get(signal);
    }

    int load(int plane, int rowsBelow) {
        return add(Operation.LOAD, plane, rowsBelow);
    }

    int fromWest(int a) {
        return add(Operation.FROM_WEST, a, 0);
    }

    int fromEast(int a) {
        return add(Operation.FROM_EAST, a, 0);
    }

    int not(int a) {
        if (a <= ONE) {
            return ONE - a;
        }
        return gate(a).operation() == Operation.NOT ? gate(a).a() : add(Operation.NOT, a, 0);
    }

    int and(int a, int b) {
        if (Math.min(a, b) <= ONE || a == b) {
            return Math.min(a, b) == ZERO ? ZERO : Math.max(a, b);
        }
        return add(Operation.AND, Math.min(a, b), Math.max(a, b));
    }

    int or(int a, int b) {
        if (Math.min(a, b) <= ONE || a == b) {
            return a == ONE || b == ONE ? ONE : Math.max(a, b);
        }
        return add(Operation.OR, Math.min(a, b), Math.max(a, b));
    }

    int xor(int a, int b) {
        if (Math.min(a, b) <= ONE || a == b) {
            return a == b ? ZERO : Math.min(a, b) == ZERO ? Math.max(a, b) : not(Math.max(a, b));
        }
        return add(Operation.XOR, Math.min(a, b), Math.max(a, b));
    }

    /** The low and high bit of the sum of three bits. */
    int[] sum(int a, int b, int c) {
        int partial = xor(a, b);
        return new int[] {xor(partial, c), or(and(a, b), and(partial, c))};
    }

    /** The gates that these signals depend on, themselves included. */
    BitSet neededFor(int... signals) {
        BitSet needed = new BitSet();
        for (int signal : signals) {
            needed.set(signal);
        }
        for (int signal = needed.length() - 1; signal >= 0; signal = needed.previousSetBit(signal - 1)) {
            Gate gate = gate(signal);
            if (gate.operation().inputs > 0) {
                needed.set(gate.a());
            }
            if (gate.operation().inputs > 1) {
                needed.set(gate.b());
            }
        }
        return needed;
    }

    private int add(Operation operation, int a, int b) {
        Long key = (long) operation.ordinal() << 48 | (long) a << 24 | b + 1;
        Integer existing = known.putIfAbsent(key, gates.size());
        if (existing != null) {
            return existing;
        }
        gates.add(new Gate(operation, a, b));
        return gates.size() - 1;
    }
}
