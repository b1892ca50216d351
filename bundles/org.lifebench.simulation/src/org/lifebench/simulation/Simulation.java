package org.lifebench.simulation;

import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.simulation.Frame.Activity;

/**
 * A live board. Any thread may call it, and no call waits: each posts a command to the board's own thread, which breaks
 * off any step to obey, and then leaves a {@link Frame} in a slot where the latest wins.
 */
public final class Simulation implements AutoCloseable {
    @FunctionalInterface
    private interface Command {
        void run() throws LifeException;
    }

    private final BlockingQueue<Command> commands = new LinkedBlockingQueue<>();
    private final AtomicInteger pendingEdits = new AtomicInteger();
    private final Runner runner;
    private final Context context;
    private final Runnable listener;
    private volatile Frame frame;
    private volatile Revision saved;
    private volatile boolean closed;

    /**
     * @param context its warnings are the notices for the user: why a run stopped, or what an edit dropped
     * @param listener is told, on the board's thread, that there is a new frame
     */
    public Simulation(Board board, Context context, Budget budget, Runnable listener) {
        this.context = context;
        this.listener = listener;
        this.runner = new Runner(board, context, budget, this::publish);
        this.frame = runner.frame();
        this.saved = frame.revision();
        Thread.ofPlatform().daemon().name("Lifebench board").start(this::serve);
    }

    public Frame frame() {
        return frame;
    }

    /** The frame once every command so far has been obeyed. */
    public CompletableFuture<Frame> nextFrame() {
        CompletableFuture<Frame> next = new CompletableFuture<>();
        commands.add(() -> {
            publish(runner.frame());
            next.complete(frame);
        });
        if (closed) {
            next.complete(frame);
        }
        return next;
    }

    /** Whether closing would lose something. Running alone loses nothing. */
    public boolean isDirty() {
        return pendingEdits.get() > 0 || !frame.revision().followsFrom(saved);
    }

    public void markSaved(Revision revision) {
        saved = revision;
        listener.run();
    }

    public void toggleRunning() {
        commands.add(() -> {
            if (runner.frame().activity() == Activity.STOPPED) {
                runner.start(Activity.RUNNING);
            } else {
                runner.stop();
            }
        });
    }

    public void runWithoutDrawing() {
        commands.add(() -> runner.start(Activity.RUNNING_UNSEEN));
    }

    public void stop() {
        commands.add(runner::stop);
    }

    public void nextGeneration() {
        commands.add(() -> runner.advance(BigInteger.ONE));
    }

    /** Advances by the speed's step. */
    public void nextStep() {
        commands.add(runner::advanceOneStep);
    }

    public void goTo(BigInteger generation) {
        commands.add(() -> runner.seek(generation));
    }

    /** Returns to the start of the run: the board as it was last edited or loaded. */
    public void reset() {
        commands.add(() -> runner.travel(Journal::reset));
    }

    public void undo() {
        commands.add(() -> runner.travel(Journal::undo));
    }

    public void redo() {
        commands.add(() -> runner.travel(Journal::redo));
    }

    public void changeSpeed(UnaryOperator<Speed> change) {
        commands.add(() -> runner.changeSpeed(change));
    }

    /** @param id nothing for the default engine */
    public void chooseEngine(Optional<String> id) {
        commands.add(() -> runner.chooseEngine(id));
    }

    /** Changes the board, running or not. Outside a gesture, each edit is one step of undo. */
    public void edit(String label, UnaryOperator<Board> change) {
        pendingEdits.incrementAndGet();
        commands.add(() -> {
            try {
                runner.edit(label, change);
                frame = runner.frame();
            } finally {
                pendingEdits.decrementAndGet();
            }
        });
    }

    /** Until {@link #endGesture}, the run waits, and edits with one label make one step of undo. */
    public void beginGesture() {
        commands.add(() -> runner.setInGesture(true));
    }

    public void endGesture() {
        commands.add(() -> runner.setInGesture(false));
    }

    @Override
    public void close() {
        closed = true;
        commands.add(runner::stop);
    }

    private void publish(Frame next) {
        frame = next;
        listener.run();
    }

    private void serve() {
        try (runner) {
            while (!closed || !commands.isEmpty()) {
                Optional<Long> wait = runner.nanosUntilDue();
                Command command = wait.isEmpty() ? commands.take() : commands.poll(wait.get(), TimeUnit.NANOSECONDS);
                obey(command != null ? command : () -> runner.step(() -> !commands.isEmpty()));
                publish(runner.frame());
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void obey(Command command) {
        try {
            command.run();
        } catch (LifeException | RuntimeException | OutOfMemoryError | LinkageError failure) {
            // The thread must outlive any failure, or an unsaved board would be out of reach.
            runner.recover();
            context.warn("stopped: " + LifeException.describe(failure));
        }
    }
}
