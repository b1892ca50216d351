package org.lifebench.ui.board.internal.recovery;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.core.runtime.jobs.Job;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.ui.services.Contexts;
import org.osgi.framework.FrameworkUtil;

/** Keeps one board's recovery file up to date, from a job. */
public final class Keeper {
    public static final RecoveryFolder FOLDER =
            new RecoveryFolder(Platform.getStateLocation(FrameworkUtil.getBundle(Keeper.class))
                    .toPath()
                    .resolve("recovery"));

    /** With the time that a large board takes to write, this keeps the file under 30 seconds old. */
    private static final long PERIOD_MILLIS = 10_000;

    private final String id;
    private final Supplier<OpenBoard> board;
    private final Context context;
    private final Job job;
    private volatile Optional<OpenBoard> written = Optional.empty();
    private volatile boolean ended;
    private volatile boolean discarded;
    private boolean warned;

    /** @param board is asked from any thread */
    public Keeper(String id, Supplier<OpenBoard> board, Context context) {
        this.id = id;
        this.board = board;
        this.context = context;
        job = Job.createSystem("Keeping a board for recovery", (ICoreRunnable) _ -> tick());
        job.schedule();
    }

    private void tick() {
        keep(false);
        if (!ended) {
            job.schedule(PERIOD_MILLIS);
        }
    }

    /**
     * Tells whether the file now holds the board.
     *
     * @param exactly whether a change of view alone is worth writing
     */
    public boolean keep(boolean exactly) {
        synchronized (FOLDER) {
            return ended || write(exactly);
        }
    }

    /** Waits for any write under way, which may be one that is about to be discarded. */
    public static Optional<OpenBoard> recover(String id, Context context) throws IOException, LifeException {
        synchronized (FOLDER) {
            return FOLDER.read(id, context);
        }
    }

    private boolean write(boolean exactly) {
        OpenBoard now = board.get();
        boolean current = written.filter(old -> exactly
                        ? old.equals(now)
                        : old.snapshot().equals(now.snapshot()) && old.file().equals(now.file()))
                .isPresent();
        try {
            if (!current) {
                FOLDER.write(id, now, Contexts.quiet());
                written = Optional.of(now);
                warned = false;
            }
            return true;
        } catch (IOException | LifeException | OutOfMemoryError failure) {
            if (!warned) {
                context.warn("this board cannot be kept for recovery, so save it yourself: "
                        + LifeException.describe(failure));
            }
            warned = true;
            return false;
        } finally {
            deleteIfDiscarded();
        }
    }

    /** Stops, and leaves the file for the next start. */
    public void stop() {
        ended = true;
        job.cancel();
    }

    /** Stops and deletes the file, without waiting for a write that is under way: that deletes it again when it ends. */
    public void discard() {
        discarded = true;
        stop();
        deleteIfDiscarded();
    }

    private void deleteIfDiscarded() {
        if (discarded) {
            SafeRunner.run(() -> FOLDER.delete(id));
        }
    }
}
