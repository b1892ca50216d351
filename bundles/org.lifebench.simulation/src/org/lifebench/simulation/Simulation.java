package org.lifebench.simulation;

import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.lifebench.core.Description;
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
    private volatile Optional<Revision> saved;
    private volatile boolean closed;

    /** The present gesture's last redraw. */
    private volatile AtomicReference<Edit> redrawing = new AtomicReference<>();

    /**
     * @param context its warnings are the notices for the user: why a run stopped, or what an edit dropped
     * @param historyBytes what undo and the timeline may take together
     * @param listener is told, on the board's thread, that there is a new frame
     */
    public Simulation(Snapshot start, Context context, Budget budget, long historyBytes, Runnable listener) {
        this.context = context;
        this.listener = listener;
        this.runner = new Runner(start, context, budget, historyBytes);
        this.frame = runner.frame();
        Revision first = frame.revision();
        this.saved =
                start.savedAt().map(generation -> first.movedTo(first.board().withGeneration(generation)));
        Thread.ofPlatform().daemon().name("Lifebench board").start(this::serve);
    }

    public Frame frame() {
        return frame;
    }

    /** The board as far as it has been worked out. */
    public Snapshot snapshot() {
        Frame now = frame;
        Revision latest = now.revision().movedTo(now.latest());
        return new Snapshot(
                latest.document(),
                now.origin(),
                saved.filter(latest::followsFrom).map(it -> it.board().generation()));
    }

    /** The frame once every command so far has been obeyed, with whatever has been worked out on show. */
    public CompletableFuture<Frame> nextFrame() {
        CompletableFuture<Frame> next = new CompletableFuture<>();
        commands.add(() -> {
            runner.catchUp();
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
        return pendingEdits.get() > 0
                || saved.filter(frame.revision()::followsFrom).isEmpty();
    }

    public void markSaved(Revision revision) {
        saved = Optional.of(revision);
        listener.run();
    }

    /** The saved copy has gone. */
    public void markUnsaved() {
        saved = Optional.empty();
        listener.run();
    }

    /** Starts, or pauses. */
    public void toggleRunning() {
        commands.add(() -> {
            if (runner.activity() == Activity.STOPPED) {
                runner.start(Activity.RUNNING);
            } else {
                runner.pause();
            }
        });
    }

    public void start() {
        commands.add(() -> runner.start(Activity.RUNNING));
    }

    /** Stops without ending the run, so that Reset still returns to where that began. */
    public void pause() {
        commands.add(runner::pause);
    }

    public void stopWhen(StopConditions conditions) {
        commands.add(() -> runner.stopWhen(conditions));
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

    public void previousGeneration() {
        commands.add(() -> runner.advance(BigInteger.ONE.negate()));
    }

    /** Advances by the speed's step. */
    public void nextStep() {
        commands.add(() -> runner.advanceSteps(1));
    }

    public void previousStep() {
        commands.add(() -> runner.advanceSteps(-1));
    }

    /** Goes along the timeline, with the edits that were made on the way, or on from its end. */
    public void goTo(BigInteger generation) {
        commands.add(() -> runner.seek("Go to Generation", generation));
    }

    /** Returns to the start of the latest run, or to the last edit if that is later. */
    public void reset() {
        commands.add(runner::reset);
    }

    /** Returns to the start of the timeline, and takes back the edits made at later generations. */
    public void rewind() {
        commands.add(() -> runner.travel(Journal::rewind));
    }

    public void describe(Description description) {
        commands.add(() -> runner.describe(description));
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
    public void edit(String label, Edit change) {
        edit(label, change, Echo.NONE);
    }

    public void edit(String label, Edit change, Echo echo) {
        postEdit(() -> runner.edit(label, change, echo, false));
    }

    /** Within a gesture, replaces its earlier edits of this label. One that is itself replaced in time is skipped. */
    public void redraw(String label, Edit change) {
        AtomicReference<Edit> latest = redrawing;
        latest.set(change);
        postEdit(() -> {
            if (latest.get() == change) {
                runner.edit(label, change, Echo.NONE, true);
            }
        });
    }

    private void postEdit(Runnable edit) {
        pendingEdits.incrementAndGet();
        commands.add(() -> {
            try {
                edit.run();
                frame = runner.frame();
            } finally {
                pendingEdits.decrementAndGet();
            }
        });
    }

    /** Until {@link #endGesture}, the run waits, and edits with one label make one step of undo. */
    public void beginGesture() {
        redrawing = new AtomicReference<>();
        commands.add(() -> runner.setInGesture(true));
    }

    /** Ends the gesture, and takes back its edits. */
    public void cancelGesture() {
        commands.add(runner::cancelGesture);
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
