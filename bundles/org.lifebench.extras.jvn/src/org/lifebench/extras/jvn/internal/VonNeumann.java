package org.lifebench.extras.jvn.internal;

/** The transitions of von Neumann's rule, and of Nobili's, in which a confluent cell can also be a crossing or a memory. */
final class VonNeumann {
    /** By sensitised state: what a gap makes of it, and what a pulse does. */
    private static final int[][] CONSTRUCTION = {
        {0, 1}, {2, 3}, {4, 5}, {6, 7}, {8, 11}, {12, 17}, {18, 19}, {20, 25}, {9, 10}
    };

    private VonNeumann() {}

    static int next(int[] block) {
        int state = block[4];
        Inputs inputs = Inputs.of(block);
        if (state < States.ORDINARY) {
            return CONSTRUCTION[state][inputs.pulses() == 0 ? 0 : 1];
        }
        if (States.isArrow(state)) {
            return inputs.destroy(state) ? 0 : States.withPulse(state, inputs.feed(state));
        }
        return inputs.special() != 0 ? 0 : States.delayed(state, inputs.agree());
    }

    static int nextByNobili(int[] block) {
        int state = block[4];
        Inputs inputs = Inputs.of(block);
        if (state < States.CONFLUENT || inputs.special() != 0) {
            return next(block);
        }
        if (inputs.meetAtRightAngles() && Integer.bitCount(inputs.outputs()) == 2) {
            return inputs.crossing();
        }
        boolean remembers = state < States.CROSSING && inputs.outputs() == 0 && !inputs.agree();
        return remembers ? state : next(block);
    }
}
