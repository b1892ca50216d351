package org.lifebench.extras.ltl.internal.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.lifebench.core.Cell;
import org.lifebench.core.spi.Progress;
import org.lifebench.extras.ltl.internal.LtlRule;

/** Shares the boxes of a generation among threads. The owner's thread works too, and is the only one to poll. */
final class Crew implements AutoCloseable {
    /** Less work than this is done sooner than a thread wakes. */
    private static final long FEWEST_SHARED_CELLS = 100_000;

    private static final long POLL_MILLISECONDS = 5;

    private final LtlRule rule;
    private final Rim rim;
    private final int side;
    private final List<Sweeper> sweepers = new ArrayList<>();
    private final ExecutorService helpers = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("Larger than Life ", 1).factory());

    Crew(LtlRule rule, Grid grid) {
        this.rule = rule;
        this.rim = Rim.of(rule.shape(), rule.radius());
        this.side = 1 << grid.level();
    }

    long bytesPerThread() {
        return Sweeper.mostBytes(rule.radius(), side);
    }

    /** The next cells of each square's box, or nothing if cancelled. No thread is at work when this returns. */
    Optional<Map<Cell, Optional<Patch>>> step(Field field, Map<Cell, Box> boxes, int mostThreads, Progress progress) {
        boolean small = boxes.values().stream().mapToLong(Box::area).sum() < FEWEST_SHARED_CELLS;
        int threads = small ? 1 : Math.min(mostThreads, boxes.size());
        while (sweepers.size() > mostThreads) {
            sweepers.removeLast();
        }
        while (sweepers.size() < threads) {
            sweepers.add(new Sweeper(rule, rim, side));
        }
        Shift shift = new Shift(field, boxes);
        BooleanSupplier poll = () -> {
            if (progress.isCancelled()) {
                shift.stopped.set(true);
            }
            return shift.stopped.get();
        };
        List<CompletableFuture<?>> started = new ArrayList<>();
        try {
            for (Sweeper sweeper : sweepers.subList(1, threads)) {
                started.add(CompletableFuture.runAsync(() -> shift.work(sweeper, shift.stopped::get), helpers));
            }
            shift.work(sweepers.getFirst(), poll);
        } finally {
            started.forEach(helper -> await(helper, poll));
        }
        started.forEach(Crew::rethrowFailure);
        return shift.stopped.get() ? Optional.empty() : Optional.of(shift.results);
    }

    private static void await(CompletableFuture<?> helper, BooleanSupplier poll) {
        while (!helper.isDone()) {
            poll.getAsBoolean();
            helper.handle((_, _) -> true)
                    .completeOnTimeout(false, POLL_MILLISECONDS, TimeUnit.MILLISECONDS)
                    .join();
        }
    }

    /** Running out of memory must reach the owner as itself, and not as a fault of the plug-in. */
    private static void rethrowFailure(CompletableFuture<?> helper) {
        if (helper.isCompletedExceptionally() && helper.exceptionNow() instanceof Error error) {
            throw error;
        }
        helper.join();
    }

    @Override
    public void close() {
        helpers.shutdown();
    }

    /** The work of one generation. */
    private static final class Shift {
        final AtomicBoolean stopped = new AtomicBoolean();
        final Map<Cell, Optional<Patch>> results = Collections.synchronizedMap(new HashMap<>());
        private final AtomicInteger taken = new AtomicInteger();
        private final Field field;
        private final List<Map.Entry<Cell, Box>> tasks;

        Shift(Field field, Map<Cell, Box> boxes) {
            this.field = field;
            this.tasks = new ArrayList<>(boxes.entrySet());
        }

        void work(Sweeper sweeper, BooleanSupplier stop) {
            for (int index = taken.getAndIncrement();
                    index < tasks.size() && !stopped.get();
                    index = taken.getAndIncrement()) {
                Map.Entry<Cell, Box> task = tasks.get(index);
                results.put(task.getKey(), sweeper.step(field, task.getValue(), stop));
            }
        }
    }
}
