package org.lifebench.analysis;

import java.math.BigInteger;
import java.util.Optional;
import org.lifebench.analysis.internal.ash.Ash;
import org.lifebench.analysis.internal.ash.Settler;
import org.lifebench.analysis.internal.growth.Breeding;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.GuardedUniverse;
import org.lifebench.core.spi.OverBudgetException;
import org.lifebench.core.spi.Progress;

/** Runs a board far ahead in doubling steps, to see whether it dies or settles late, or in the end grows regularly. */
final class FarLook implements AutoCloseable {
    /** Objects are told apart only in a board of up to so many cells. */
    private static final long MOST_CELLS_SPLIT = 2_000_000;

    /** From so far on, a board whose growth has begun late is watched closely again. */
    private static final long FIRST_CLOSE_WATCH = 1 << 18;

    /** Enough for the population to show that it repeats. */
    private static final int GENERATIONS_TO_SETTLE = 2400;

    private static final int GENERATIONS_WATCHED = 20_000;

    private final Board origin;
    private final Context context;
    private final Ash ash;
    private Board board;
    private Optional<String> remark = Optional.empty();
    private Optional<GuardedUniverse> running = Optional.empty();

    FarLook(Board origin, Context context) {
        this.origin = origin;
        this.context = context;
        this.ash = new Ash(origin.rule());
        this.board = origin;
    }

    Board board() {
        return board;
    }

    long age() {
        return board.generation().subtract(origin.generation()).longValue();
    }

    /** What it has seen that falls short of a verdict, as a clause. */
    Optional<String> remark() {
        return remark;
    }

    Optional<Identity> from(Board first, long furthest, Progress progress) throws LifeException {
        GuardedUniverse universe = GuardedUniverse.start(first, Budget.standard(), context);
        running = Optional.of(universe);
        board = first;
        long nextCloseWatch = FIRST_CLOSE_WATCH;
        while (age() < furthest && board.pattern().isWithinReach()) {
            Board before = board;
            // Ash must be looked at in an even generation if the rule alternates.
            long stride = Math.min(Long.highestOneBit(Math.max(age(), 2)), furthest - age());
            try {
                universe.advance(
                        BigInteger.valueOf(stride
                                + (board.rule().alternates() && board.isOddGeneration() != (stride % 2 == 1) ? 1 : 0)),
                        progress);
            } catch (OverBudgetException tooLarge) {
                remark = Optional.of("it outgrew the memory before it repeated or settled");
                return Optional.empty();
            }
            progress.check();
            board = universe.board();
            Optional<Identity> found = ending(before, progress);
            if (found.isEmpty() && age() >= nextCloseWatch && hasGrown(before, 1.2)) {
                nextCloseWatch = 32 * age();
                found = growth(before, progress);
            }
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private boolean hasGrown(Board before, double factor) {
        return board.pattern().population().doubleValue()
                > factor * before.pattern().population().doubleValue();
    }

    private boolean canSplit() {
        return Ash.suits(board.rule())
                && !board.topology().isBounded()
                && board.pattern().isWithinReach();
    }

    private Optional<Identity> ending(Board before, Progress progress) throws LifeException {
        Endings endings = new Endings(origin, context, progress);
        if (board.pattern().isEmpty() && !board.rule().fillsEmptySpace()) {
            return Optional.of(endings.death(board));
        }
        if (!canSplit() || hasGrown(before, 1.2) || board.pattern().population().doubleValue() > MOST_CELLS_SPLIT) {
            return Optional.empty();
        }
        try (GuardedUniverse copy = GuardedUniverse.start(board, Budget.standard(), context)) {
            Settler.Ending ending = new Settler(ash).settle(copy, GENERATIONS_TO_SETTLE, MOST_CELLS_SPLIT, progress);
            return ending.remains().isPresent()
                    ? endings.settling(ending.board(), ending.remains().get())
                    : Optional.empty();
        }
    }

    private Optional<Identity> growth(Board before, Progress progress) throws LifeException {
        remark = Optional.of("its population keeps growing, and no gun, puffer or breeder could be made out");
        if (!canSplit()) {
            return Optional.empty();
        }
        if (hasGrown(before, 2.5)) {
            return Breeding.of(board, context, progress).map(growth -> Identity.growing(growth, origin));
        }
        try (StepWatch watch = new StepWatch(origin, board, true, context)) {
            return watch.until(GENERATIONS_WATCHED, progress);
        }
    }

    @Override
    public void close() {
        running.ifPresent(GuardedUniverse::close);
    }
}
