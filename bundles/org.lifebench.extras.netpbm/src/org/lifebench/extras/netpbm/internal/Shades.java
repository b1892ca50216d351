package org.lifebench.extras.netpbm.internal;

/**
 * A rule's states as evenly spaced greys: state 1 is black, each higher state is lighter, and state 0 is white. A grey is
 * read as the nearest state, so with two states the darker half is alive.
 *
 * @param white the picture's highest value
 */
record Shades(int states, int white) {
    int greyOf(int state) {
        return rescale(Math.floorMod(state - 1, states), states - 1, white);
    }

    int stateOf(int grey) {
        return (rescale(grey, white, states - 1) + 1) % states;
    }

    private static int rescale(int value, int from, int to) {
        return (2 * value * to + from) / (2 * from);
    }
}
