package org.lifebench.extras.jvn.internal;

/**
 * The numbering that the three rules share. A direction is 0 for east, 1 for north, 2 for west and 3 for south.
 *
 * <pre>
 *  0        empty
 *  1 to 8   sensitised: under construction, by the pulses and gaps that have come so far
 *  9 to 12  ordinary arrows, by direction; 13 to 16 the same with a pulse
 * 17 to 20  special arrows; 21 to 24 the same with a pulse
 * 25 to 28  confluent: plus 1 if it fires next, and plus 2 if it fires now
 * 29 to 31  a crossing with a pulse across it, along it, or both
 * </pre>
 */
final class States {
    static final int DIRECTIONS = 4;
    static final int SENSITISED = 1;
    static final int ORDINARY = 9;
    static final int SPECIAL = 17;
    static final int CONFLUENT = 25;
    static final int CROSSING = 29;

    /** What a pulse adds to an arrow's state. */
    static final int PULSE = 4;

    private States() {}

    static boolean isSensitised(int state) {
        return state >= SENSITISED && state < ORDINARY;
    }

    static boolean isArrow(int state) {
        return state >= ORDINARY && state < CONFLUENT;
    }

    static boolean isOrdinary(int state) {
        return state >= ORDINARY && state < SPECIAL;
    }

    static boolean hasPulse(int arrow) {
        return (arrow - ORDINARY & PULSE) != 0;
    }

    static int direction(int arrow) {
        return (arrow - ORDINARY) % DIRECTIONS;
    }

    static int withPulse(int arrow, boolean pulse) {
        return (isOrdinary(arrow) ? ORDINARY : SPECIAL) + direction(arrow) + (pulse ? PULSE : 0);
    }

    /** Whether a confluent cell or a crossing sends a pulse along this direction's axis. */
    static boolean fires(int state, int direction) {
        return state >= CROSSING ? (state - CROSSING + 1 >> direction % 2 & 1) == 1 : state >= CONFLUENT + 2;
    }

    /** The next state of a confluent cell, which delays a pulse by two generations. */
    static int delayed(int state, boolean pulse) {
        boolean firesNext = state == CONFLUENT + 1 || state == CONFLUENT + 3;
        return CONFLUENT + (firesNext ? 2 : 0) + (pulse ? 1 : 0);
    }
}
