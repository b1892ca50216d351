package org.lifebench.simulation;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.OverBudgetException;
import org.lifebench.core.spi.Progress;

/**
 * Takes a board along its timeline to any generation, in legs. Between legs it leaves checkpoints, spaced by the time that
 * they took to reach, so that a step back costs about the same whatever the pattern and the engine.
 */
final class TimelineStepper implements AutoCloseable {
    private static final long LEAST_LEG = TimeUnit.MILLISECONDS.toNanos(12);

    /** A leg is at least this many times as long as taking a checkpoint. */
    private static final int LEG_TO_CHECKPOINT = 16;

    /** A replay leaves a checkpoint this far short of its goal, for the steps back that tend to follow. */
    private static final BigInteger LAST_LEG = BigInteger.valueOf(32);

    /** @param stepping in nanoseconds, as is the time for copying the board out of the engine */
    record Leg(Board from, Board to, long stepping, long copying) {}

    final EngineHolder engine;
    private final Journal journal;

    /** How far the journey has got, while the journal's board is still the one on show. */
    private Optional<Board> head = Optional.empty();

    private long sinceCheckpoint;
    private long legLength = LEAST_LEG;

    TimelineStepper(Journal journal, EngineHolder engine) {
        this.journal = journal;
        this.engine = engine;
    }

    /** The latest board that has been worked out. A replay counts for nothing until it arrives. */
    Board latest() {
        Board shown = journal.current().board();
        return head.filter(board -> board.generation().compareTo(shown.generation()) > 0)
                .orElse(shown);
    }

    /** Ends the journey at this board. */
    void arrive(String label, Board board) {
        head = Optional.empty();
        journal.moved(label, board);
    }

    /**
     * Goes towards a generation. It ends beyond that if the generation has been dropped from the timeline.
     *
     * @param shortcuts whether to jump to a checkpoint on the way, at the cost of starting the engine afresh
     */
    Leg travel(BigInteger goal, boolean shortcuts, Progress progress) throws LifeException {
        Board from = departure(goal, shortcuts);
        BigInteger distance = goal.subtract(from.generation());
        head = Optional.of(from);
        if (distance.signum() <= 0) {
            return new Leg(from, from, 0, 0);
        }
        boolean nearGoal = goal.compareTo(journal.current().board().generation()) < 0
                && distance.compareTo(LAST_LEG.shiftLeft(1)) > 0;
        // Loading the engine is no part of the time that steps take.
        engine.advance(from, BigInteger.ZERO, Progress.NONE);
        long began = System.nanoTime();
        try {
            engine.advance(
                    from,
                    nearGoal ? distance.subtract(LAST_LEG) : distance,
                    new Timed(progress, began + legLength - sinceCheckpoint));
        } catch (OverBudgetException full) {
            // After any other failure, what the engine holds cannot be trusted.
            head = Optional.of(engine.board(from));
            throw full;
        }
        long stepped = System.nanoTime();
        head = Optional.of(engine.board(from));
        sinceCheckpoint += nearGoal ? legLength : stepped - began;
        return new Leg(from, head.orElseThrow(), stepped - began, System.nanoTime() - stepped);
    }

    private Board departure(BigInteger goal, boolean shortcuts) {
        Board checkpoint = journal.checkpointFor(goal);
        return Stream.concat(head.stream(), Stream.of(journal.current().board()))
                .filter(board -> journal.leadsTo(board, goal))
                .max(Comparator.comparing(Board::generation))
                .filter(board -> !shortcuts || board.generation().compareTo(checkpoint.generation()) >= 0)
                .orElse(checkpoint);
    }

    /** Leaves a checkpoint at the end of the leg, if one is due. */
    void mark(Leg leg) {
        if (sinceCheckpoint >= legLength) {
            long began = System.nanoTime();
            journal.remember(leg.to());
            sinceCheckpoint = 0;
            legLength = Math.max(
                    LEAST_LEG, (legLength + LEG_TO_CHECKPOINT * (leg.copying() + System.nanoTime() - began)) / 2);
        }
    }

    @Override
    public void close() {
        engine.close();
    }

    /** Ends a leg only just after the engine has finished a step of its own, so that no work is thrown away. */
    private static final class Timed implements Progress {
        private final Progress outer;
        private final long deadline;
        private boolean over;

        Timed(Progress outer, long deadline) {
            this.outer = outer;
            this.deadline = deadline;
        }

        @Override
        public boolean isCancelled() {
            return over || outer.isCancelled();
        }

        @Override
        public void reached(BigInteger generation) {
            over = System.nanoTime() - deadline >= 0;
        }
    }
}
