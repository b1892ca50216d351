package org.lifebench.ui;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.eclipse.swt.graphics.Point;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.Cell;
import org.lifebench.core.Counts;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.Topology;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.render.Viewport;
import org.lifebench.simulation.Frame;
import org.lifebench.simulation.Simulation;
import org.lifebench.simulation.Snapshot;
import org.lifebench.simulation.edit.Strokes;
import org.lifebench.ui.services.Contexts;
import org.lifebench.ui.services.Errand;
import org.lifebench.ui.services.Setting;
import org.lifebench.ui.services.Words;

/**
 * One open board: its simulation, and how the user is looking at it and working on it. An editor adapts to this. It belongs
 * to the UI thread, and tells its listeners there of any change; frames that come faster than the UI takes them are skipped.
 */
public final class BoardSession implements AutoCloseable {
    private static final int BITS_IN_A_MEGABYTE = 20;

    /** Work for another thread. */
    @FunctionalInterface
    public interface Work<T> {
        T run(Context context) throws LifeException;
    }

    private final Executor uiThread;
    private final Context context;
    private final Simulation simulation;
    private final Selection selection;
    private final Hand hand = new Hand(this);
    private final CellCursor cursor = new CellCursor(this);
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final AtomicBoolean refreshPending = new AtomicBoolean();
    private Frame frame;
    private volatile Viewport viewport = Viewport.INITIAL;
    private Optional<Point> pointer = Optional.empty();
    private Optional<Mode> mode = Optional.empty();
    private boolean autoFit;
    private String notice = "";
    private long repaints;

    public BoardSession(Snapshot start, Executor uiThread) {
        this.uiThread = uiThread;
        this.context = Contexts.reportingTo(message -> uiThread.execute(() -> setNotice(Words.sentence(message))));
        Budget budget = Budget.standard();
        long history = Math.max(1, Setting.store().getLong(Setting.HISTORY_MEGABYTES.key())) << BITS_IN_A_MEGABYTE;
        this.simulation =
                new Simulation(start, context, budget, Math.min(history, budget.memory() / 4), this::frameArrived);
        this.selection = new Selection(this, uiThread);
        this.frame = simulation.frame();
        this.viewport = viewport.withHexagons(frame.board().rule().isHexagonal());
    }

    private void frameArrived() {
        if (!refreshPending.getAndSet(true)) {
            uiThread.execute(this::refresh);
        }
    }

    private void refresh() {
        refreshPending.set(false);
        Frame before = frame;
        frame = simulation.frame();
        if (frame.isRunning() && !before.isRunning()) {
            notice = "";
        }
        viewport = viewport.withHexagons(board().rule().isHexagonal());
        if (before.revision().hasRun() && !frame.revision().hasRun() && viewport.zoom() < 0 && !frame.isRunning()) {
            // A view that followed the run far out would show its start as a speck, or not at all.
            board().pattern()
                    .bounds()
                    .map(viewport::fitted)
                    .filter(close -> close.zoom() > viewport.zoom() + 1)
                    .ifPresent(close -> viewport = close);
        }
        if (autoFit) {
            board().pattern()
                    .bounds()
                    .filter(cells -> !viewport.shows(cells))
                    .ifPresent(cells -> viewport = viewport.fitted(cells));
        }
        changed();
    }

    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    void changed() {
        listeners.forEach(Runnable::run);
    }

    /** For an overlay that has something new to show. */
    public void repaint() {
        repaints++;
        changed();
    }

    /** How many times {@link #repaint} has been called. */
    public long repaints() {
        return repaints;
    }

    public Simulation simulation() {
        return simulation;
    }

    /** Its warnings become notices. Any thread may use it. */
    public Context context() {
        return context;
    }

    public Selection selection() {
        return selection;
    }

    public Hand hand() {
        return hand;
    }

    public CellCursor cursor() {
        return cursor;
    }

    /** The frame on screen. */
    public Frame frame() {
        return frame;
    }

    public Board board() {
        return frame.board();
    }

    /** Sets a cell to the drawing state, or clears it if it has that. */
    public void toggle(Cell cell) {
        int state = hand.drawingState();
        simulation.edit(
                "Toggle Cell",
                board -> Strokes.paint(
                        board,
                        Pattern.filled(cell.bounds(), 1),
                        board.pattern().state(cell.x(), cell.y()) == state ? 0 : state));
    }

    /** Any thread may ask. */
    public Viewport viewport() {
        return viewport;
    }

    public void resize(int width, int height) {
        viewport = viewport.resized(width, height);
        changed();
    }

    /** Moves the view by the user's wish, which ends auto-fit. */
    public void look(UnaryOperator<Viewport> move) {
        viewport = move.apply(viewport);
        autoFit = false;
        changed();
    }

    /** Pans no further than it takes to show a cell. */
    public void reveal(Bounds cell) {
        if (viewport.shows(cell)) {
            changed();
        } else {
            look(view -> view.revealing(cell));
        }
    }

    /** Shows all the cells, or an empty board's edges. */
    public void fit() {
        viewport = viewport.fitted(
                board().pattern().bounds().orElse(board().topology().area(Bounds.of(0, 0, 1, 1))));
        changed();
    }

    public boolean autoFits() {
        return autoFit;
    }

    public void toggleAutoFit() {
        autoFit = !autoFit;
        refresh();
    }

    public boolean showsGrid() {
        return !Setting.GRID.is(Setting.Grid.NEVER)
                && !(Setting.GRID.is(Setting.Grid.WHEN_STOPPED) && frame.isRunning());
    }

    /** The cell under the pointer, if that is over the board's window. */
    public Optional<Bounds> pointedCell() {
        return pointer.map(at -> viewport.cellAt(at.x, at.y));
    }

    public Optional<Point> pointer() {
        return pointer;
    }

    /** A ghost follows the pointer from cell to cell, and so keeps a nudge until then. */
    public void point(Optional<Point> at) {
        Optional<Bounds> before = pointedCell();
        pointer = at;
        if (!pointedCell().equals(before)) {
            pointedCell()
                    .flatMap(Bounds::corner)
                    .ifPresent(cell -> hand.changeGhost(ghost -> ghost.placed(clip -> clip.middleAt(cell))));
        }
        changed();
    }

    /** The cell that the user is attending to: the keyboard cursor's, or the pointer's, or one in view. */
    public Cell focus() {
        Optional<Bounds> lastPressed = Optional.of(cursor.cell().bounds()).filter(viewport::shows);
        return cursor.isOn()
                ? cursor.cell()
                : pointedCell()
                        .or(() -> lastPressed)
                        .orElse(viewport.middle())
                        .corner()
                        .orElse(cursor.cell());
    }

    /** A cell's position, counted from a bounded board's corner if the user prefers. */
    public String coordinates(Bounds cell) {
        Topology board = Setting.FROM_CORNER.isOn() ? board().topology() : Topology.UNBOUNDED;
        return "x " + Counts.format(cell.x().subtract(BigInteger.valueOf(board.left()))) + "   y "
                + Counts.format(cell.y().subtract(BigInteger.valueOf(board.top())));
    }

    public Optional<Mode> mode() {
        return mode;
    }

    public boolean isIn(String keyContext) {
        return mode.filter(it -> it.keyContext().equals(keyContext)).isPresent();
    }

    public void enter(Mode next) {
        leaveMode();
        mode = Optional.of(next);
        changed();
    }

    public void leaveMode() {
        mode.ifPresent(left -> {
            mode = Optional.empty();
            left.left().run();
            changed();
        });
    }

    /** Ends the most recent thing that can be ended: a mode, a drag, a ghost, or else the run and any notice. */
    public void cancel() {
        if (mode.isPresent()) {
            leaveMode();
        } else if (!hand.cancel()) {
            simulation.stop();
            setNotice("");
        }
    }

    /** Does the work in a job, and hands its result to the UI thread. A refusal becomes a notice. */
    public <T> void inBackground(String name, Work<T> work, Consumer<T> then) {
        new Errand(name, uiThread, context::warn).start(_ -> work.run(context), then);
    }

    /** A message that stays over the board until it is dismissed, or a run or a gesture starts; empty for none. */
    public String notice() {
        return notice;
    }

    public void setNotice(String message) {
        frame = simulation.frame();
        notice = message;
        changed();
    }

    public void report(LifeException refusal) {
        setNotice(Words.sentence(refusal));
    }

    @Override
    public void close() {
        listeners.clear();
        simulation.close();
    }
}
