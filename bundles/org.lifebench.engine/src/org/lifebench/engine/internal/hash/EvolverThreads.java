package org.lifebench.engine.internal.hash;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.lifebench.core.Rule;
import org.lifebench.core.spi.OverBudgetException;
import org.lifebench.core.spi.Progress;

/**
 * Shares a step between threads. They all run the same recursion from the same root, and each finds done what the others
 * have done, so there are no tasks to hand out. Helpers are started only once a step has proved long.
 *
 * <p>A thread at work holds the read lock. Making room takes the write lock, and so waits until all are at a pause.
 */
final class EvolverThreads {
    /** More threads than this mostly get in each other's way. */
    private static final int MOST_THREADS = 4;

    private static final int PAUSES_BEFORE_HELP = 16;

    /** For this many pauses in a process, a helper would only take the core that the JIT needs for this code. */
    private static final AtomicInteger PAUSES_UNTIL_WARM = new AtomicInteger(2400);

    private static final long STACK_SIZE = 64 << 20;

    private final List<Evolver> evolvers = new ArrayList<>();
    private final Collector collector;
    private final ReadWriteLock lock = new ReentrantReadWriteLock();
    private final List<Thread> helpers = new ArrayList<>();
    private volatile boolean over;
    private int serial;
    private int pauses;

    EvolverThreads(Leaves leaves, Branches branches, Collector collector, Rule rule, int threads) {
        this.collector = collector;
        for (int i = 0; i < Math.min(threads, MOST_THREADS); i++) {
            evolvers.add(new Evolver(branches, leaves, rule, i % 2 == 1));
        }
    }

    /** The calling thread's own. */
    Evolver leader() {
        return evolvers.getFirst();
    }

    long misses() {
        return evolvers.stream().mapToLong(Evolver::misses).sum();
    }

    int evolve(int root, int level, int exponent, boolean odd, Progress progress)
            throws Abandoned, OverBudgetException {
        serial = serial % Integer.MAX_VALUE + 1;
        Step step = new Step(root, level, exponent, odd, serial);
        over = false;
        pauses = 0;
        lock.readLock().lock();
        try {
            return leader().evolve(step, () -> {
                if (progress.isCancelled()) {
                    throw new Abandoned();
                }
                collector.report();
                if (isWarm() && ++pauses == PAUSES_BEFORE_HELP) {
                    startHelpers(step);
                }
                makeRoom();
            });
        } finally {
            over = true;
            lock.readLock().unlock();
            joinHelpers();
        }
    }

    private static boolean isWarm() {
        return PAUSES_UNTIL_WARM.get() <= 0 || PAUSES_UNTIL_WARM.decrementAndGet() <= 0;
    }

    private void startHelpers(Step step) {
        for (Evolver evolver : evolvers.subList(1, evolvers.size())) {
            helpers.add(Thread.ofPlatform()
                    .daemon()
                    .name("Lifebench HashLife")
                    .stackSize(STACK_SIZE)
                    .start(() -> help(evolver, step)));
        }
    }

    private void help(Evolver evolver, Step step) {
        lock.readLock().lock();
        try {
            evolver.evolve(step, () -> {
                if (over) {
                    throw new Abandoned();
                }
                makeRoom();
            });
        } catch (Abandoned | OverBudgetException | RuntimeException | OutOfMemoryError notNeeded) {
            // A helper only saves time. The leader does all that is left, and so meets any real failure itself.
        } finally {
            lock.readLock().unlock();
        }
    }

    private void makeRoom() throws Abandoned, OverBudgetException {
        if (collector.isDue()) {
            lock.readLock().unlock();
            lock.writeLock().lock();
            try {
                // Once the step is over, its result is in no frame and must not be collected.
                if (over) {
                    throw new Abandoned();
                }
                collector.makeRoom(
                        () -> evolvers.stream().flatMapToInt(Evolver::roots).toArray());
            } finally {
                lock.readLock().lock();
                lock.writeLock().unlock();
            }
        }
    }

    private void joinHelpers() {
        boolean interrupted = false;
        while (!helpers.isEmpty()) {
            try {
                helpers.getLast().join();
                helpers.removeLast();
            } catch (InterruptedException later) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
