package org.lifebench.engine.internal.hash;

/**
 * One attempt at a step of the whole tree.
 *
 * @param exponent it is 2 to this power generations, and at most {@code level - 2}
 * @param odd whether it starts from an odd generation of a rule that alternates; only a single generation may
 * @param streams whether it uses the {@link StreamStepper}
 * @param attempt differs from one attempt to the next, so that the claims of an abandoned one lapse
 */
record Step(int root, int level, int exponent, boolean odd, boolean streams, int attempt) {
    Step again(int movedRoot, int number) {
        return new Step(movedRoot, level, exponent, odd, streams, number);
    }

    /** The exponent for a branch of that level, which cannot see further ahead than a quarter of its side. */
    int exponentAt(int branchLevel) {
        return Math.min(exponent, branchLevel - 2);
    }

    boolean isFullAt(int branchLevel) {
        return branchLevel - 2 <= exponent;
    }

    /** Tells its results from those of other steps, in a {@link Memo}. */
    int nameAt(int branchLevel) {
        return odd ? Memo.ODD_GENERATION : Memo.nameOf(exponentAt(branchLevel));
    }
}
