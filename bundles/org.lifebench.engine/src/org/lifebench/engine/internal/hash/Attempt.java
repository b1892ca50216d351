package org.lifebench.engine.internal.hash;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What the threads of one attempt at a step have in common. A thread that must wait for another's result works on the
 * batches of that level and below meanwhile. A result depends only on lower levels, so no circle of waiting can form.
 */
final class Attempt {
    /** Batches follow each other within microseconds. After this many looks, a thread lets others have its core. */
    private static final int SPINS = 200;

    private static final int YIELDS = 400;
    private static final long NAP = TimeUnit.MICROSECONDS.toNanos(100);

    final Step step;

    private final NodeStore store;
    private final List<Backlog> backlogs;
    private final AtomicInteger idle = new AtomicInteger();
    private volatile boolean over;

    Attempt(Step step, NodeStore store, int threads) {
        this.step = step;
        this.store = store;
        this.backlogs = Stream.generate(Backlog::new).limit(threads).toList();
    }

    void end() {
        over = true;
    }

    /** Call it before each bounded run of insertions. */
    void check() throws Abandoned {
        if (over || store.isFull()) {
            throw new Abandoned();
        }
    }

    /** How many threads are looking for work. */
    int idleThreads() {
        return idle.get();
    }

    void setIdle(boolean looking) {
        idle.addAndGet(looking ? 1 : -1);
    }

    void putBy(int thread, Batch batch) {
        backlogs.get(thread).add(batch);
    }

    /** A batch of this level or a lower one, if any thread has put one by. */
    @Nullable
    Batch take(int thread, int level) {
        for (int i = 0; i < backlogs.size(); i++) {
            Batch batch = backlogs.get((thread + i) % backlogs.size()).take(level, i > 0);
            if (batch != null) {
                return batch;
            }
        }
        return null;
    }

    /** @param looks how often the thread has found nothing to do */
    static void pause(int looks) {
        if (looks < SPINS) {
            Thread.onSpinWait();
        } else if (looks < YIELDS) {
            Thread.yield();
        } else {
            LockSupport.parkNanos(NAP);
        }
    }
}
