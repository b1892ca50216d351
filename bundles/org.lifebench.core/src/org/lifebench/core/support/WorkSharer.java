package org.lifebench.core.support;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Shares numbered jobs between the calling thread and its helpers. Each has a range of its own, so that it meets the same
 * data round after round, and steals from the others when that is done. The caller never waits for a helper that has not
 * started a job, so a busy core costs little.
 */
public final class WorkSharer implements AutoCloseable {

    /** Rounds follow each other within microseconds, and waking a parked thread takes longer. */
    private static final long SPIN = TimeUnit.MICROSECONDS.toNanos(100);

    /** Keeps the workers' cursors on different cache lines. */
    private static final int SPACING = 32;

    @FunctionalInterface
    public interface Job {
        /** @param worker from 0 up to the number of threads; no two threads have the same */
        void run(int worker, int number);
    }

    private final String threadName;
    private final int size;
    private final int fewestShared;
    private final List<Thread> helpers = new ArrayList<>();
    private volatile Round round = new Round(0, (_, _) -> {}, true);
    private volatile boolean closed;

    /** @param fewestShared fewer jobs than this are done sooner than a helper could join in */
    public WorkSharer(String threadName, int size, int fewestShared) {
        this.threadName = threadName;
        this.fewestShared = fewestShared;
        this.size = size;
    }

    /** How many threads would share so many jobs. */
    private int sharers(int jobs) {
        return jobs < fewestShared ? 1 : Math.min(size, Math.max(2, jobs / 2));
    }

    /** Returns when all the jobs are done, and throws what any of them threw. */
    public void run(int jobs, Job job) {
        run(jobs, job, () -> {});
    }

    /** @param whileWaiting is called now and then on this thread, once it has only to wait for the helpers' last jobs */
    public void run(int jobs, Job job, Runnable whileWaiting) {
        if (sharers(jobs) == 1) {
            for (int number = 0; number < jobs; number++) {
                job.run(0, number);
            }
            return;
        }
        share(new Round(jobs, job, true), sharers(jobs), whileWaiting);
    }

    /** Calls the job once on each of so many threads at the same time, with the worker's number. This thread is worker 0. */
    public void runOnEach(int threads, IntConsumer job) {
        if (threads == 1) {
            job.accept(0);
        } else {
            share(new Round(threads, (worker, _) -> job.accept(worker), false), threads, () -> {});
        }
    }

    private void share(Round next, int threads, Runnable whileWaiting) {
        round = next;
        while (helpers.size() < threads - 1) {
            int worker = helpers.size() + 1;
            helpers.add(
                    Thread.ofPlatform().daemon().name(threadName + " " + worker).start(() -> help(worker)));
        }
        helpers.forEach(LockSupport::unpark);
        next.work(0);
        next.await(whileWaiting);
    }

    private void help(int worker) {
        while (!closed) {
            Round latest = round;
            latest.work(worker);
            long parkAt = System.nanoTime() + SPIN;
            while (round == latest && !closed) {
                if (System.nanoTime() < parkAt) {
                    Thread.onSpinWait();
                } else {
                    LockSupport.park(this);
                }
            }
        }
    }

    @Override
    public void close() {
        closed = true;
        helpers.forEach(LockSupport::unpark);
    }

    private final class Round {
        private final int jobs;
        private final Job job;
        private final boolean stealing;
        private final AtomicIntegerArray taken = new AtomicIntegerArray((size + 1) * SPACING);
        private final AtomicInteger unfinished;
        private volatile @Nullable Throwable failure;

        /** @param stealing if not, each worker has the job of its own number */
        Round(int jobs, Job job, boolean stealing) {
            this.stealing = stealing;
            this.jobs = jobs;
            this.job = job;
            this.unfinished = new AtomicInteger(jobs);
        }

        void work(int worker) {
            int done = 0;
            for (int turn = 0; turn < (stealing ? size : 1); turn++) {
                int owner = (worker + turn) % size;
                int first = stealing ? (int) ((long) jobs * owner / size) : owner;
                int end = stealing ? (int) ((long) jobs * (owner + 1) / size) : Math.min(jobs, owner + 1);
                for (int number = first + take(owner); number < end; number = first + take(owner)) {
                    try {
                        job.run(worker, number);
                    } catch (RuntimeException | Error thrown) {
                        failure = thrown;
                    }
                    done++;
                }
            }
            unfinished.addAndGet(-done);
        }

        private int take(int owner) {
            return taken.getAndIncrement((owner + 1) * SPACING);
        }

        void await(Runnable whileWaiting) {
            for (int spins = 0; unfinished.get() > 0; spins++) {
                if (spins < 1000) {
                    Thread.onSpinWait();
                } else {
                    whileWaiting.run();
                    Thread.yield();
                }
            }
            switch (failure) {
                case RuntimeException exception -> throw exception;
                case Error error -> throw error;
                case null, default -> {}
            }
        }
    }
}
