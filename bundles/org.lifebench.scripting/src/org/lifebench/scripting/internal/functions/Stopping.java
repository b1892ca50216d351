package org.lifebench.scripting.internal.functions;

import java.time.Duration;
import org.lifebench.core.spi.Progress;

/**
 * The user's wish to stop a script. The script's next call fails, which it may catch to tidy up. If it is still running a little
 * later, it is ended by force. Any thread may call it.
 */
public final class Stopping implements Progress {
    private static final long TIDYING_NANOS = Duration.ofSeconds(2).toNanos();

    private final boolean possible;
    private volatile boolean requested;
    private volatile boolean pending;
    private volatile long deadline;

    public Stopping(boolean possible) {
        this.possible = possible;
    }

    /** Whether anybody can ask for a stop. */
    public boolean isPossible() {
        return possible;
    }

    public synchronized void request() {
        if (!requested) {
            deadline = System.nanoTime() + TIDYING_NANOS;
            pending = true;
            requested = true;
        }
    }

    public boolean wasRequested() {
        return requested;
    }

    /** The script has caught the failure, and its calls work again. */
    public void acknowledge() {
        pending = false;
    }

    /** Time that the user takes over a question is not the script's. */
    void extend(long nanos) {
        deadline += nanos;
    }

    public boolean isOverdue() {
        return requested && System.nanoTime() - deadline > 0;
    }

    @Override
    public boolean isCancelled() {
        return pending || isOverdue();
    }
}
