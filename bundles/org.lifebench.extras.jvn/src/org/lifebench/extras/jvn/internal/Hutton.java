package org.lifebench.extras.jvn.internal;

/**
 * The transitions of Hutton's rule. A single line of ordinary arrows is a constructing arm: what it builds is turned
 * to the way that it is heading, and its tip steps back by itself. For that, the tip becomes a special arrow with a
 * pulse while it writes, and reads the sensitised cell in front of it.
 */
final class Hutton {
    /** The sensitised states up to this one take their pulses from ordinary arrows alone. */
    private static final int LAST_EARLY_STAGE = 4;

    private Hutton() {}

    static int next(int[] block) {
        int state = block[4];
        Inputs inputs = Inputs.of(block);
        if (state < States.ORDINARY) {
            return constructed(state, inputs);
        }
        if (States.isArrow(state)) {
            int ahead = Inputs.neighbour(block, States.direction(state));
            if (States.isOrdinary(state)) {
                return inputs.destroy(state) ? 0 : ordinaryArrow(state, ahead, inputs.feed(state));
            }
            return States.hasPulse(state) && ahead < States.ORDINARY
                    ? writingTip(state, ahead, inputs)
                    : VonNeumann.next(block);
        }
        boolean crosses = state >= States.CROSSING
                || state == States.CONFLUENT
                        && Integer.bitCount(inputs.pointing()) == 2
                        && Integer.bitCount(inputs.outputs()) == 2;
        return crosses && inputs.special() == 0 ? inputs.crossing() : VonNeumann.next(block);
    }

    private static int constructed(int state, Inputs inputs) {
        boolean ordinary = inputs.ordinary() != 0;
        boolean special = inputs.special() != 0;
        int heading = inputs.heading();
        return switch (state) {
            case 0 -> ordinary ? States.SENSITISED : special ? States.ORDINARY + heading : 0;
            case 4 -> ordinary ? turned(States.ORDINARY, heading, 2) : 8;
            case 5 -> {
                // Where both kinds of pulse arrive and the special one is first, Golly gives a confluent cell.
                int first = (inputs.special() >> (heading ^ 2) & 1) == 1 ? States.CONFLUENT : States.SPECIAL;
                yield ordinary ? first + heading : special ? turned(States.ORDINARY, heading, 3) : 7;
            }
            case 6 -> ordinary || special ? turned(States.SPECIAL, heading, ordinary ? 2 : 1) : States.SPECIAL;
            case 7 ->
                ordinary
                        ? States.CONFLUENT
                        : special ? turned(States.SPECIAL, heading, 3) : turned(States.ORDINARY + States.PULSE, 0, 2);
            case 8 -> ordinary || special ? turned(States.ORDINARY, heading, ordinary ? 1 : 0) : state;
            default -> 2 * state + (ordinary ? 1 : 0);
        };
    }

    /** @param turns quarter turns to the left */
    private static int turned(int eastArrow, int heading, int turns) {
        return eastArrow + (heading + turns) % States.DIRECTIONS;
    }

    private static int ordinaryArrow(int state, int ahead, boolean fed) {
        boolean pulse = States.hasPulse(state);
        boolean idleSpecialAhead = States.isArrow(ahead) && !States.isOrdinary(ahead) && !States.hasPulse(ahead);
        if (fed && (idleSpecialAhead || ahead == 8 || ahead == (pulse ? 4 : 5))) {
            return 0;
        }
        if (pulse && ahead == 7) {
            return fed ? States.SENSITISED : 0;
        }
        return pulse && !fed && ahead < LAST_EARLY_STAGE
                ? States.SPECIAL + States.PULSE + States.direction(state)
                : States.withPulse(state, fed);
    }

    private static int writingTip(int state, int ahead, Inputs inputs) {
        int ordinary = States.ORDINARY + States.direction(state);
        if (ahead == 0) {
            return States.withPulse(state, inputs.special() != 0);
        }
        if (inputs.ordinary() != 0) {
            return ahead <= LAST_EARLY_STAGE ? ordinary + States.PULSE : 0;
        }
        if (inputs.idle() != 0) {
            return ahead <= LAST_EARLY_STAGE ? state : ordinary;
        }
        return States.withPulse(state, inputs.feed(state));
    }
}
