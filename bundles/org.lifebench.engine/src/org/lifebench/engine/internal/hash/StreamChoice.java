package org.lifebench.engine.internal.hash;

import java.util.function.Predicate;

/**
 * Decides before each step, from the tally so far, whether to look for streams. Surveying a large square costs as much as a dozen
 * plain results. So it is tried where each large square has needed many more than that, and kept up while it finds streams that
 * pass each other.
 */
final class StreamChoice implements Predicate<Tally> {
    private static final int RESULTS_FOR_EACH_LARGE = 32;
    private static final int MOST_LARGE_FOR_EACH_TWO_WAY = 16;

    /** After a try in vain, the next waits until the effort is so many times as much. */
    private static final int PATIENCE = 4;

    private Tally judged = Tally.NONE;
    private long nextTry;
    private boolean following;

    @Override
    public boolean test(Tally tally) {
        Tally lately = tally.minus(judged);
        if (lately.large() == 0) {
            return following;
        }
        judged = tally;
        if (!following) {
            following = tally.all() >= nextTry && lately.all() > RESULTS_FOR_EACH_LARGE * lately.large();
        } else if (lately.large() > MOST_LARGE_FOR_EACH_TWO_WAY * lately.twoWay()) {
            following = false;
            nextTry = PATIENCE * tally.all();
        }
        return following;
    }
}
