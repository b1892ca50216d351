package org.lifebench.engine.internal.hash;

/**
 * One step of the whole tree.
 *
 * @param exponent it is 2 to this power generations, and at most {@code level - 2}
 * @param odd whether it starts from an odd generation of a rule that alternates; only a single generation may
 * @param serial differs from step to step, and is never 0
 */
record Step(int root, int level, int exponent, boolean odd, int serial) {
    /** Tells this step's short results from those of other steps. */
    int name() {
        return odd ? -1 : exponent;
    }
}
