package org.lifebench.simulation;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.lifebench.core.Board;
import org.lifebench.core.Counts;
import org.lifebench.core.Description;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Progress;
import org.lifebench.simulation.Frame.Activity;

/** What a simulation does, one call at a time. Only the board's thread uses it. */
final class Runner implements AutoCloseable {
    /** Past this, a board could no longer be saved. */
    private static final int MAX_GENERATION_BITS = 9900;

    private static final BigInteger UNSEEN_STEP = BigInteger.ONE.shiftLeft(64);

    /** A multiple of the common periods. */
    private static final BigInteger UNSEEN_STEP_TO_SETTLE = BigInteger.valueOf(60);

    private static final String RUN = "Run";

    private final Journal journal;
    private final Traveller traveller;
    private final Lookout lookout;
    private final Consumer<String> notices;
    private Activity activity = Activity.STOPPED;
    private Speed speed = Speed.NORMAL;

    /** Where the step under way ends. An interrupted step goes on to the same generation. */
    private Optional<BigInteger> goal = Optional.empty();

    /** What undo will call the journey under way. */
    private String label = RUN;

    /** A pause leaves a run open, so that Reset goes back past it. */
    private boolean runOpen;

    private BigInteger runStart = BigInteger.ZERO;
    private boolean inGesture;
    private long dueAt;
    private long stepping;
    private int alarms;

    Runner(Snapshot snapshot, Context context, Budget budget, long historyBytes) {
        this.journal = new Journal(snapshot, historyBytes);
        this.traveller = new Traveller(journal, new Motor(context, budget));
        this.lookout = new Lookout(context);
        this.notices = context.warnings();
    }

    Frame frame() {
        Revision current = journal.current();
        Board latest = traveller.latest();
        return new Frame(
                current,
                latest,
                current.last
                        .at(latest.generation())
                        .firstCheckpoint()
                        .filter(it -> journal.leadsTo(it, latest.generation()))
                        .orElse(latest),
                journal.timeline(runStart),
                activity,
                speed,
                lookout.conditions(),
                alarms,
                traveller.motor.engineName(),
                traveller.motor.choice(),
                journal.undoLabel(),
                journal.redoLabel());
    }

    private Board board() {
        return journal.current().board();
    }

    Activity activity() {
        return activity;
    }

    /** How long until there is a step to take; nothing if there is none to come. */
    Optional<Long> nanosUntilDue() {
        if (activity == Activity.STOPPED || inGesture && activity != Activity.SEEKING) {
            return Optional.empty();
        }
        return Optional.of(activity == Activity.RUNNING && goal.isEmpty() ? Math.max(0, dueAt - System.nanoTime()) : 0);
    }

    void start(Activity how) {
        become(how);
        runStart = runOpen ? runStart : board().generation();
        runOpen = true;
        lookout.startAfresh();
    }

    private void become(Activity next) {
        catchUp();
        activity = next;
        label = RUN;
        goal = Optional.empty();
        dueAt = System.nanoTime();
        stepping = 0;
    }

    /** Shows what has been worked out so far. */
    void catchUp() {
        traveller.arrive(label, traveller.latest());
    }

    void pause() {
        become(Activity.STOPPED);
        if (!inGesture) {
            journal.endStep();
        }
    }

    void stop() {
        pause();
        runOpen = false;
    }

    /** Steps that are asked for faster than they are taken add up. */
    void advance(BigInteger generations) {
        BigInteger from = goal.filter(_ -> activity == Activity.SEEKING)
                .orElse(traveller.latest().generation());
        seek(generations.signum() < 0 ? "Step Back" : RUN, from.add(generations));
    }

    void advanceSteps(int steps) {
        advance(speed.step().multiply(BigInteger.valueOf(steps)));
    }

    void seek(String name, BigInteger generation) {
        if (activity != Activity.SEEKING) {
            pause();
        }
        activity = Activity.SEEKING;
        label = name;
        goal = Optional.of(generation.max(journal.timeline(runStart).start()));
    }

    void reset() {
        stop();
        journal.timeline(runStart).resetTo().ifPresent(generation -> seek("Reset", generation));
    }

    void changeSpeed(UnaryOperator<Speed> change) {
        speed = change.apply(speed);
        if (activity == Activity.RUNNING) {
            become(activity);
        }
    }

    void stopWhen(StopConditions conditions) {
        lookout.watchFor(conditions);
        if (activity != Activity.SEEKING) {
            become(activity);
        }
    }

    void chooseEngine(Optional<String> id) throws LifeException {
        catchUp();
        traveller.motor.choose(id, board());
    }

    /** @param afresh whether it replaces the gesture's earlier edits */
    void edit(String name, Edit change, Echo echo, boolean afresh) {
        // An edit is meant for the board on show, so a replay under way is given up.
        if (goal.filter(it -> it.compareTo(board().generation()) < 0).isPresent()) {
            pause();
        }
        catchUp();
        if (afresh && journal.undoLabel().equals(Optional.of(name))) {
            journal.abandon();
        }
        try {
            Board after = change.apply(board()).fitted(notices);
            if (!after.equals(board())) {
                if (!after.generation().equals(board().generation())) {
                    goal = Optional.empty();
                    activity = activity == Activity.SEEKING ? Activity.STOPPED : activity;
                }
                journal.edited(name, after, echo);
                lookout.startAfresh();
            }
        } catch (LifeException refusal) {
            notices.accept(LifeException.describe(refusal));
        }
        if (!inGesture) {
            journal.endStep();
        }
    }

    void describe(Description description) {
        catchUp();
        journal.describe(description);
    }

    void cancelGesture() {
        journal.abandon();
        setInGesture(false);
    }

    void setInGesture(boolean started) {
        inGesture = started;
        if (started || activity != Activity.SEEKING) {
            catchUp();
            journal.endStep();
        }
    }

    /** Stops, and then moves through the history. */
    void travel(Consumer<Journal> move) {
        stop();
        move.accept(journal);
    }

    /** Takes one leg of the step that is due, or less if it is interrupted. */
    void step(Progress progress) throws LifeException {
        BigInteger end = goal.orElseGet(this::endOfNextStep);
        if (end.bitLength() > MAX_GENERATION_BITS) {
            throw new LifeException("the generation has reached the limit of 2^" + MAX_GENERATION_BITS);
        }
        goal = Optional.of(end);
        long began = System.nanoTime();
        Traveller.Leg leg = traveller.travel(end, activity == Activity.SEEKING, progress);
        int overshoot = leg.to().generation().compareTo(end);
        stepping += leg.stepping();
        Optional<Lookout.Halt> halt = activity == Activity.SEEKING || leg.to() == leg.from() && overshoot < 0
                ? Optional.empty()
                : lookout.check(leg.from(), leg.to(), overshoot >= 0);
        if (halt.isPresent()) {
            traveller.arrive(label, halt.get().board());
            alarms += halt.get().rings() ? 1 : 0;
            pause();
            notices.accept(halt.get().reason());
            return;
        }
        traveller.mark(leg);
        if (overshoot > 0) {
            notices.accept(
                    "generation " + Counts.format(end) + " was dropped to keep the history inside its memory budget");
        }
        if (overshoot >= 0) {
            finishStep(leg, began);
        }
    }

    private BigInteger endOfNextStep() {
        BigInteger unseen = lookout.conditions().whenSettled() ? UNSEEN_STEP_TO_SETTLE : UNSEEN_STEP;
        BigInteger from = traveller.latest().generation();
        return lookout.conditions().cutShort(from, from.add(activity == Activity.RUNNING ? speed.step() : unseen));
    }

    private void finishStep(Traveller.Leg leg, long began) {
        goal = Optional.empty();
        if (activity != Activity.RUNNING_UNSEEN) {
            traveller.arrive(label, leg.to());
        }
        if (activity == Activity.SEEKING) {
            pause();
        } else if (activity == Activity.RUNNING) {
            speed = speed.after(stepping, leg.copying());
            // Counting from when the step was due keeps the rate exact, unless steps take too long for that.
            dueAt = Math.max(dueAt + speed.interval().toNanos(), began);
        }
        stepping = 0;
    }

    /** After a failure the engine may be anywhere, but the last whole board is known. */
    void recover() {
        traveller.close();
        pause();
    }

    @Override
    public void close() {
        traveller.close();
    }
}
