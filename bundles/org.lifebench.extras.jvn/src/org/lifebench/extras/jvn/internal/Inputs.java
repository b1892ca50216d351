package org.lifebench.extras.jvn.internal;

/**
 * What a cell's four neighbours do to it. Each number is a set of sides, with a bit for each {@linkplain States direction}.
 *
 * @param ordinary the ordinary arrows that point at it with a pulse
 * @param idle those that point at it with none
 * @param special the special arrows that point at it with a pulse
 * @param firing the confluent cells and crossings that fire towards it
 * @param pointing all the arrows that point at it
 * @param outputs the arrows that do not
 */
record Inputs(int ordinary, int idle, int special, int firing, int pointing, int outputs) {
    private static final int[] PLACES = {5, 1, 3, 7};
    private static final int EAST_AND_WEST = 0b0101;

    static int neighbour(int[] block, int side) {
        return block[PLACES[side]];
    }

    static Inputs of(int[] block) {
        int ordinary = 0;
        int idle = 0;
        int special = 0;
        int firing = 0;
        int pointing = 0;
        int outputs = 0;
        for (int side = 0; side < States.DIRECTIONS; side++) {
            int state = neighbour(block, side);
            int bit = 1 << side;
            if (!States.isArrow(state)) {
                firing |= States.fires(state, side) ? bit : 0;
            } else if (States.direction(state) != (side ^ 2)) {
                outputs |= bit;
            } else {
                pointing |= bit;
                ordinary |= States.isOrdinary(state) && States.hasPulse(state) ? bit : 0;
                idle |= States.isOrdinary(state) && !States.hasPulse(state) ? bit : 0;
                special |= !States.isOrdinary(state) && States.hasPulse(state) ? bit : 0;
            }
        }
        return new Inputs(ordinary, idle, special, firing, pointing, outputs);
    }

    int pulses() {
        return ordinary | special;
    }

    /** Whether an arrow in this cell gets a pulse. It takes none from the side that it points to. */
    boolean feed(int arrow) {
        return ((pulses() | firing) & ~(1 << States.direction(arrow))) != 0;
    }

    /** Whether an arrow of the other kind destroys the one in this cell. */
    boolean destroy(int arrow) {
        return (States.isOrdinary(arrow) ? special : ordinary) != 0;
    }

    /** Whether a confluent cell here gets a pulse, for which all its inputs must have one. */
    boolean agree() {
        return ordinary != 0 && idle == 0;
    }

    /** Whether the two ordinary inputs, if there are just two, lie on different axes. */
    boolean meetAtRightAngles() {
        return Integer.bitCount(ordinary | idle) == 2 && Integer.bitCount((ordinary | idle) & EAST_AND_WEST) == 1;
    }

    /** The next state of a crossing here. */
    int crossing() {
        int axes = ((ordinary & EAST_AND_WEST) != 0 ? 1 : 0) + ((ordinary & ~EAST_AND_WEST) != 0 ? 2 : 0);
        return axes == 0 ? States.CONFLUENT : States.CROSSING - 1 + axes;
    }

    /** Where the pulse that comes in is heading; of several, the first direction. */
    int heading() {
        return Integer.numberOfTrailingZeros((pulses() >> 2 | pulses() << 2) & 0b1111);
    }
}
