package org.lifebench.simulation;

import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.core.Board;
import org.lifebench.core.Counts;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Progress;
import org.lifebench.core.spi.Simulator;
import org.lifebench.simulation.Frame.Activity;

/** What a simulation does, one call at a time. Only the board's thread uses it. */
final class Runner implements AutoCloseable {
    private static final long REPORT_INTERVAL = TimeUnit.MILLISECONDS.toNanos(100);

    /** Past this, a board could no longer be saved. */
    private static final int MAX_GENERATION_BITS = 9900;

    private static final BigInteger UNSEEN_STEP = BigInteger.ONE.shiftLeft(64);

    private final Journal journal;
    private final Motor motor;
    private final Consumer<Frame> frames;
    private final Consumer<String> notices;
    private Activity activity = Activity.STOPPED;
    private Speed speed = Speed.NORMAL;

    /** Where the step under way ends. An interrupted step goes on to the same generation. */
    private @Nullable BigInteger goal;

    private boolean inGesture;
    private long dueAt;

    Runner(Board board, Context context, Budget budget, Consumer<Frame> frames) {
        this.journal = new Journal(board, budget.memory() / 8);
        this.motor = new Motor(context, budget);
        this.frames = frames;
        this.notices = context.warnings();
    }

    Frame frame() {
        return frame(board().generation());
    }

    private Frame frame(BigInteger reached) {
        return new Frame(
                journal.current(),
                reached,
                activity,
                speed,
                motor.engineName(),
                motor.choice(),
                journal.undoLabel(),
                journal.redoLabel());
    }

    private Board board() {
        return journal.current().board();
    }

    /** How long until there is a step to take; nothing if there is none to come. */
    Optional<Long> nanosUntilDue() {
        if (activity == Activity.STOPPED || inGesture) {
            return Optional.empty();
        }
        return Optional.of(activity == Activity.RUNNING && goal == null ? Math.max(0, dueAt - System.nanoTime()) : 0);
    }

    void start(Activity how) {
        activity = how;
        goal = null;
        dueAt = System.nanoTime();
    }

    void stop() {
        start(Activity.STOPPED);
        journal.endStep();
    }

    /** Steps that are asked for faster than they are taken add up. */
    void advance(BigInteger generations) {
        BigInteger pending = goal;
        BigInteger from = activity == Activity.SEEKING && pending != null ? pending : board().generation();
        start(Activity.SEEKING);
        goal = from.add(generations);
    }

    void advanceOneStep() {
        advance(speed.step());
    }

    /** An earlier generation is reached by running again from the start of the run. */
    void seek(BigInteger generation) throws LifeException {
        Board start = journal.current().runStart();
        if (generation.compareTo(start.generation()) < 0) {
            throw new LifeException("this run starts at generation " + Counts.format(start.generation())
                    + "; to go further back, undo");
        }
        stop();
        if (generation.compareTo(board().generation()) < 0) {
            journal.ran(start);
        }
        advance(generation.subtract(board().generation()));
    }

    void changeSpeed(UnaryOperator<Speed> change) {
        speed = change.apply(speed);
        if (activity == Activity.RUNNING) {
            start(activity);
        }
    }

    void chooseEngine(Optional<String> id) throws LifeException {
        motor.choose(id, board());
    }

    void edit(String label, UnaryOperator<Board> change) {
        Board before = board();
        Board after = change.apply(before).fitted(notices);
        if (!after.equals(before)) {
            journal.edited(label, after);
        }
        if (!inGesture) {
            journal.endStep();
        }
    }

    void setInGesture(boolean started) {
        inGesture = started;
        journal.endStep();
    }

    /** Stops, and then moves through the history. */
    void travel(Consumer<Journal> move) {
        stop();
        move.accept(journal);
    }

    /** Takes the step that is due, or as much of it as there is time for before it is interrupted. */
    void step(BooleanSupplier interrupted) throws LifeException {
        Board before = board();
        BigInteger pending = goal;
        BigInteger end = pending != null
                ? pending
                : before.generation().add(activity == Activity.RUNNING ? speed.step() : UNSEEN_STEP);
        if (end.bitLength() > MAX_GENERATION_BITS) {
            throw new LifeException("the generation has reached the limit of 2^" + MAX_GENERATION_BITS);
        }
        goal = end;
        Simulator simulator = motor.simulatorFor(before);
        long began = System.nanoTime();
        long stepped;
        try {
            simulator.advance(end.subtract(before.generation()), new Reporter(interrupted));
        } finally {
            stepped = System.nanoTime();
            Board after = motor.board(before);
            if (after != before) {
                journal.ran(after);
            }
        }
        if (board().generation().equals(end)) {
            finishStep(began, stepped);
        }
    }

    private void finishStep(long began, long stepped) {
        goal = null;
        speed = activity == Activity.RUNNING ? speed.after(stepped - began, System.nanoTime() - stepped) : speed;
        // Counting from when the step was due keeps the rate exact, unless steps take too long for that.
        dueAt = Math.max(dueAt + speed.interval().toNanos(), began);
        if (activity == Activity.SEEKING) {
            stop();
        } else if (board().pattern().isEmpty()) {
            stop();
            notices.accept("stopped, because no cell is alive");
        }
    }

    /** After a failure the engine may be anywhere, but the journal holds the last whole board. */
    void recover() {
        motor.close();
        stop();
    }

    @Override
    public void close() {
        motor.close();
    }

    /** Keeps the generation moving on screen during a long step. */
    private final class Reporter implements Progress {
        private final BooleanSupplier interrupted;
        private long reportAt = System.nanoTime() + REPORT_INTERVAL;

        Reporter(BooleanSupplier interrupted) {
            this.interrupted = interrupted;
        }

        @Override
        public boolean isCancelled() {
            return interrupted.getAsBoolean();
        }

        @Override
        public void reached(BigInteger generation) {
            if (System.nanoTime() >= reportAt) {
                reportAt = System.nanoTime() + REPORT_INTERVAL;
                frames.accept(frame(generation));
            }
        }
    }
}
