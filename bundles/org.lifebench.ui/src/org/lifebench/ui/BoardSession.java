package org.lifebench.ui;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import org.eclipse.swt.graphics.Point;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.spi.Budget;
import org.lifebench.render.Viewport;
import org.lifebench.simulation.Frame;
import org.lifebench.simulation.Simulation;

/**
 * One open board: its simulation, and how the user is looking at it. An editor adapts to this. It belongs to the UI
 * thread, and tells its listeners there of any change; frames that come faster than the UI takes them are skipped.
 */
public final class BoardSession implements AutoCloseable {
    /** What the left button does. */
    public enum Tool {
        DRAW,
        PICK,
        SELECT,
        PAN
    }

    private final Executor uiThread;
    private final Simulation simulation;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final AtomicBoolean refreshPending = new AtomicBoolean();
    private Frame frame;
    private Viewport viewport = Viewport.INITIAL;
    private Optional<Bounds> selection = Optional.empty();
    private Optional<Point> pointer = Optional.empty();
    private Tool tool = Tool.DRAW;
    private int drawingState = 1;
    private boolean grid = true;
    private boolean autoFit;
    private String notice = "";

    public BoardSession(Board board, Executor uiThread) {
        this.uiThread = uiThread;
        this.simulation = new Simulation(
                board,
                Contexts.reportingTo(message -> uiThread.execute(() -> setNotice(Contexts.sentence(message)))),
                Budget.standard(),
                this::frameArrived);
        this.frame = simulation.frame();
        this.viewport = viewport.withHexagons(board.rule().isHexagonal());
    }

    private void frameArrived() {
        if (!refreshPending.getAndSet(true)) {
            uiThread.execute(this::refresh);
        }
    }

    private void refresh() {
        refreshPending.set(false);
        boolean wasRunning = frame.isRunning();
        boolean hadRun = frame.revision().hasRun();
        frame = simulation.frame();
        if (frame.isRunning() && !wasRunning) {
            notice = "";
        }
        viewport = viewport.withHexagons(board().rule().isHexagonal());
        drawingState = Math.min(drawingState, board().rule().states() - 1);
        if (hadRun && !frame.revision().hasRun() && viewport.zoom() < 0) {
            // A view that followed the run far out would show its start as a speck, or not at all.
            board().pattern()
                    .bounds()
                    .map(viewport::fitted)
                    .filter(close -> close.zoom() > viewport.zoom())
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

    private void changed() {
        listeners.forEach(Runnable::run);
    }

    public Simulation simulation() {
        return simulation;
    }

    /** The frame on screen. */
    public Frame frame() {
        return frame;
    }

    public Board board() {
        return frame.board();
    }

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

    /** Shows all the cells, or an empty board's edges. */
    public void fit() {
        Bounds origin = Bounds.of(0, 0, 1, 1);
        viewport = viewport.fitted(
                board().pattern().bounds().orElse(board().topology().area(origin)));
        changed();
    }

    public Optional<Bounds> selection() {
        return selection;
    }

    public void select(Optional<Bounds> area) {
        selection = area.flatMap(it -> it.intersection(board().topology().area(it)));
        changed();
    }

    /** The cell under the pointer, if that is over the board's window. */
    public Optional<Bounds> pointedCell() {
        return pointer.map(at -> viewport.cellAt(at.x, at.y));
    }

    public Optional<Point> pointer() {
        return pointer;
    }

    public void point(Optional<Point> at) {
        pointer = at;
        changed();
    }

    public Tool tool() {
        return tool;
    }

    public void setTool(Tool chosen) {
        tool = chosen;
        changed();
    }

    public int drawingState() {
        return drawingState;
    }

    public void setDrawingState(int state) {
        drawingState = state;
        changed();
    }

    public boolean showsGrid() {
        return grid;
    }

    public void toggleGrid() {
        grid = !grid;
        changed();
    }

    public boolean autoFits() {
        return autoFit;
    }

    public void toggleAutoFit() {
        autoFit = !autoFit;
        refresh();
    }

    /** A message that stays over the board until it is dismissed or a run starts; empty for none. */
    public String notice() {
        return notice;
    }

    public void setNotice(String message) {
        frame = simulation.frame();
        notice = message;
        changed();
    }

    @Override
    public void close() {
        listeners.clear();
        simulation.close();
    }
}
