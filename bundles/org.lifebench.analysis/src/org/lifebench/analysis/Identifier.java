package org.lifebench.analysis;

import java.time.Duration;
import java.util.Optional;
import org.lifebench.analysis.internal.ash.Ash;
import org.lifebench.core.Board;
import org.lifebench.core.Counts;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.CancelledException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Progress;

/**
 * Says what a pattern is. It is first watched generation by generation, which finds anything that repeats. What is still
 * unknown then is run far ahead in doubling steps. Marks are left out throughout.
 */
public final class Identifier {
    private final Board start;
    private final Patience patience;
    private final Context context;
    private final Progress user;

    /** Also cancelled when the time is up. */
    private final Progress timed;

    private Identifier(Board board, Patience patience, Context context, Progress user) {
        this.start = board.unmarked();
        this.patience = patience;
        this.context = context;
        this.user = user;
        this.timed = user.within(patience.time());
    }

    public static Identity identify(Board board, Patience patience, Context context, Progress progress)
            throws LifeException {
        return new Identifier(board, patience, context, progress).identify();
    }

    /** Whether it is a still life, an oscillator or a spaceship of up to this period. That is quicker to tell. */
    public static Optional<Identity> ifPeriodic(Board board, long longestPeriod, Context context, Progress progress)
            throws LifeException {
        Board plain = board.unmarked();
        try (StepWatch watch = new StepWatch(plain, plain, false, context)) {
            return watch.until(longestPeriod, progress).filter(Identity::isPeriodic);
        }
    }

    private Identity identify() throws LifeException {
        try (StepWatch watch = new StepWatch(start, start, true, context);
                FarLook far = new FarLook(start, context)) {
            Optional<Identity> found = attempt(
                    progress -> watch.until(Math.min(patience.stepped(), Patience.USUAL.stepped()), progress), 2);
            if (found.isEmpty() && patience.furthest() > watch.age()) {
                found = attempt(
                        progress -> far.from(watch.board(), patience.furthest(), progress),
                        patience.stepped() > Patience.USUAL.stepped() ? 4 : 1);
            }
            if (found.isEmpty()) {
                found = attempt(progress -> watch.until(patience.stepped(), progress), 1);
            }
            Board last = far.age() > watch.age() ? far.board() : watch.board();
            return found.orElseGet(() -> Identity.unknown(
                    Math.max(far.age(), watch.age()), last.pattern().population(), reason(far)));
        }
    }

    @FunctionalInterface
    private interface Stage {
        Optional<Identity> run(Progress progress) throws LifeException;
    }

    /** @param parts it gets one of so many parts of the time */
    private Optional<Identity> attempt(Stage stage, int parts) throws LifeException {
        try {
            return stage.run(timed.within(patience.time().dividedBy(parts)));
        } catch (CancelledException outOfTime) {
            user.check();
            return Optional.empty();
        }
    }

    private String timeLimit() {
        Duration time = patience.time();
        return time.toSeconds() == 0
                ? Counts.of(time.toMillis(), "millisecond")
                : Counts.of(time.toSeconds(), "second");
    }

    private String reason(FarLook far) {
        if (far.remark().isPresent()) {
            return far.remark().get();
        }
        String limit = timed.isCancelled()
                ? "the limit of " + timeLimit() + " was reached before it repeated or settled"
                : "it has neither repeated nor settled";
        return Ash.suits(start.rule()) ? limit : limit + ", and its rule allows only the whole pattern to be compared";
    }
}
