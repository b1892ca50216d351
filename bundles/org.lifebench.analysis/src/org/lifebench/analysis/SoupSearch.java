package org.lifebench.analysis;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.lifebench.analysis.internal.ash.Ash;
import org.lifebench.analysis.internal.ash.Settler;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.Topology;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.CancelledException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.GuardedUniverse;
import org.lifebench.core.spi.Progress;

/** Runs soups on several threads, and counts what they leave. */
public final class SoupSearch {
    /** A soup that passes either limit is recorded as unsettled. They count generations and cells, and so hold on any machine. */
    public static final long MOST_GENERATIONS = 30_000;

    public static final long MOST_CELLS = 20_000;

    private static final int BATCH = 100;

    private final Board empty;
    private final Symmetry symmetry;
    private final Haul.Range range;
    private final Context context;
    private final AtomicLong handedOut = new AtomicLong();
    private volatile Haul haul;

    /** @param empty has the rule and the board */
    public SoupSearch(Board empty, Symmetry symmetry, Haul.Range range, Context context) {
        this.empty = empty;
        this.symmetry = symmetry;
        this.range = range;
        this.context = context;
        this.haul = Haul.empty(empty.ruleText(), symmetry);
    }

    /** The board that a soup starts as. */
    public Board board(Soup soup) {
        return empty.withPattern(soup.cells(symmetry))
                .withRule(empty.rule(), Topology.UNBOUNDED)
                .movedOnto(empty)
                .fitted(_ -> {});
    }

    /** A haul of the soups that it will run, with nothing counted. */
    public Haul outline() {
        return new Haul(
                empty.ruleText(), symmetry, List.of(range), List.of(), new ObjectCount(Haul.UNSETTLED, 0, List.of()));
    }

    /** What has been found so far. Any thread may ask. */
    public Haul haul() {
        return haul;
    }

    /**
     * If it is cancelled, the haul has the batches that were finished.
     *
     * @param progress is polled from every thread, and hears how many soups are done
     */
    public Haul run(Budget budget, Progress progress) throws LifeException {
        Budget each = budget.withThreads(1);
        try (ExecutorService workers = Executors.newFixedThreadPool(
                budget.threads(),
                Thread.ofPlatform().daemon().name("Lifebench search").factory())) {
            for (Future<Haul> worker : workers.invokeAll(
                    Collections.<Callable<Haul>>nCopies(budget.threads(), () -> work(each, progress)))) {
                if (worker.state() == Future.State.FAILED && !(worker.exceptionNow() instanceof CancelledException)) {
                    throw worker.exceptionNow() instanceof LifeException refusal
                            ? refusal
                            : new LifeException(LifeException.describe(worker.exceptionNow()), worker.exceptionNow());
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        return haul;
    }

    private Haul work(Budget budget, Progress progress) throws LifeException {
        Settler settler = new Settler(Ash.of(empty.unmarked().rule()));
        try {
            for (long first = handedOut.getAndAdd(BATCH); first < range.count(); first = handedOut.getAndAdd(BATCH)) {
                Haul batch = batch(
                        new Haul.Range(range.seed(), range.from() + first, Math.min(BATCH, range.count() - first)),
                        settler,
                        budget,
                        progress::isCancelled);
                synchronized (this) {
                    haul = haul.plus(batch);
                    progress.reached(BigInteger.valueOf(haul.soups()));
                }
            }
            return haul;
        } finally {
            // After a failure, the other threads stop too.
            handedOut.set(range.count());
        }
    }

    private Haul batch(Haul.Range soups, Settler settler, Budget budget, Progress progress) throws LifeException {
        Map<String, List<Soup>> found = new HashMap<>();
        List<Soup> unsettled = new ArrayList<>();
        for (long index = soups.from(); index < soups.from() + soups.count(); index++) {
            Soup soup = new Soup(soups.seed(), index);
            try (GuardedUniverse universe = GuardedUniverse.start(board(soup).unmarked(), budget, context)) {
                settler.settle(universe, MOST_GENERATIONS, MOST_CELLS, progress)
                        .remains()
                        .ifPresentOrElse(
                                remains -> Stream.concat(
                                                remains.apgcodes(),
                                                Collections.nCopies(remains.unknownClusters(), Census.UNKNOWN).stream())
                                        .forEach(code -> found.computeIfAbsent(code, _ -> new ArrayList<>())
                                                .add(soup)),
                                () -> unsettled.add(soup));
            }
        }
        return new Haul(
                empty.ruleText(),
                symmetry,
                List.of(soups),
                found.entrySet().stream()
                        .map(it -> new ObjectCount(it.getKey(), it.getValue().size(), it.getValue()))
                        .toList(),
                new ObjectCount(Haul.UNSETTLED, unsettled.size(), unsettled));
    }
}
