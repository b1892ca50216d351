package org.lifebench.ui.board.internal.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.IHandlerActivation;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.part.EditorActionBarContributor;
import org.eclipse.ui.services.IServiceLocator;
import org.lifebench.core.Bounds;
import org.lifebench.core.Document;
import org.lifebench.render.Viewport;
import org.lifebench.simulation.Frame;
import org.lifebench.simulation.Simulation;
import org.lifebench.simulation.Speed;
import org.lifebench.simulation.Speed.Pace;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.BoardSession.Tool;
import org.lifebench.ui.board.Boards;
import org.lifebench.ui.board.internal.BoardEditor;
import org.lifebench.ui.board.internal.dialogs.BenchmarkDialog;
import org.lifebench.ui.board.internal.dialogs.BoardDialog;
import org.lifebench.ui.board.internal.dialogs.GoToGeneration;
import org.lifebench.ui.board.internal.dialogs.InformationDialog;

/** The commands that act on a window's active board, even while one of its views has the focus. */
public final class BoardCommands extends EditorActionBarContributor {
    private static final String PREFIX = "org.lifebench.ui.board.";

    /** An arrow key moves the view by this share of the window. */
    private static final int PAN_PARTS = 10;

    private final List<SessionHandler> handlers = new ArrayList<>();
    private final List<IHandlerActivation> activations = new ArrayList<>();
    private final Runnable refresher = () -> handlers.forEach(handler -> handler.refresh(window()));
    private Optional<BoardEditor> editor = Optional.empty();

    public static void execute(IServiceLocator services, String name) {
        SafeRunner.run(() -> Objects.requireNonNull(services.getService(IHandlerService.class))
                .executeCommand(PREFIX + name, null));
    }

    @Override
    public void init(@Nullable IActionBars bars, @Nullable IWorkbenchPage page) {
        super.init(bars, page);
        addRunning();
        addViewing();
        addEditing();
        handlers.forEach(handler -> activations.add(handler.activate(window(), () -> Boards.active(getPage()))));
    }

    private void addRunning() {
        simulation("run", Simulation::toggleRunning)
                .checkedWhen(it -> it.frame().isRunning());
        simulation("stop", Simulation::stop);
        simulation("nextGeneration", Simulation::nextGeneration);
        simulation("nextStep", Simulation::nextStep);
        simulation("reset", Simulation::reset)
                .enabledWhen(it -> it.frame().revision().hasRun() || it.frame().activity() != Frame.Activity.STOPPED);
        simulation("runWithoutDrawing", Simulation::runWithoutDrawing);
        simulation("faster", it -> it.changeSpeed(Speed::faster));
        simulation("slower", it -> it.changeSpeed(Speed::slower));
        pace("flatOut", Pace.FLAT_OUT);
        pace("exponential", Pace.EXPONENTIAL);
        add("goTo", it -> GoToGeneration.ask(shell(), it));
        add("benchmark", it -> new BenchmarkDialog(shell(), it.board()).open());
    }

    private void addViewing() {
        add("zoomIn", it -> zoom(it, 1)).enabledWhen(it -> it.viewport().zoom() < Viewport.MAX_ZOOM);
        add("zoomOut", it -> zoom(it, -1));
        add("fit", BoardSession::fit);
        add("fitSelection", it -> it.selection().ifPresent(area -> it.look(view -> view.fitted(area))))
                .enabledWhen(it -> it.selection().isPresent());
        add("origin", it -> it.look(view -> view.centredOn(Bounds.of(0, 0, 1, 1))));
        add("autoFit", BoardSession::toggleAutoFit).checkedWhen(BoardSession::autoFits);
        add("grid", BoardSession::toggleGrid).checkedWhen(BoardSession::showsGrid);
        pan("panLeft", -1, 0);
        pan("panRight", 1, 0);
        pan("panUp", 0, -1);
        pan("panDown", 0, 1);
        add(
                "information",
                it -> editor.ifPresent(part -> new InformationDialog(
                                shell(), part.getPartName(), new Document(it.board(), part.description()))
                        .open()));
    }

    private void addEditing() {
        for (Tool tool : Tool.values()) {
            add(tool.name().toLowerCase(Locale.ROOT) + "Tool", it -> it.setTool(tool))
                    .checkedWhen(it -> it.tool() == tool);
        }
        add("selectNone", it -> it.select(Optional.empty()))
                .enabledWhen(it -> it.selection().isPresent());
        add("setRule", it -> changeBoard(it, "Change Rule", BoardDialog.forRule(shell(), it.board())));
        add("setSize", it -> changeBoard(it, "Change Board", BoardDialog.forSize(shell(), it.board())));
    }

    private static void changeBoard(BoardSession session, String label, BoardDialog dialog) {
        dialog.ask().ifPresent(chosen -> session.simulation().edit(label, board -> board.movedOnto(chosen)));
    }

    /** At the pointer if it is over the board, and otherwise at the centre. */
    private static void zoom(BoardSession session, int steps) {
        session.look(view -> {
            Point at = session.pointer().orElse(new Point(view.width() / 2, view.height() / 2));
            return view.zoomedAt(steps, at.x, at.y);
        });
    }

    private void pan(String name, int dx, int dy) {
        add(
                name,
                it -> it.look(view -> {
                    int distance = Math.max(Math.min(view.width(), view.height()) / PAN_PARTS / view.cellSize(), 1)
                            * view.cellSize();
                    return view.panned(dx * distance, dy * distance);
                }));
    }

    private void pace(String name, Pace pace) {
        simulation(name, it -> it.changeSpeed(speed -> speed.toggle(pace)))
                .checkedWhen(it -> it.frame().speed().pace() == pace);
    }

    private SessionHandler simulation(String name, Consumer<Simulation> action) {
        return add(name, session -> action.accept(session.simulation()));
    }

    private SessionHandler add(String name, Consumer<BoardSession> action) {
        handlers.add(new SessionHandler(PREFIX + name, action));
        return handlers.getLast();
    }

    private IWorkbenchWindow window() {
        return getPage().getWorkbenchWindow();
    }

    private Shell shell() {
        return window().getShell();
    }

    @Override
    public void setActiveEditor(@Nullable IEditorPart part) {
        editor.ifPresent(it -> it.removeListener(refresher));
        editor = part instanceof BoardEditor board ? Optional.of(board) : Optional.empty();
        editor.ifPresent(it -> it.addListener(refresher));
        refresher.run();
    }

    @Override
    public void dispose() {
        editor.ifPresent(it -> it.removeListener(refresher));
        activations.forEach(activation -> activation.getHandlerService().deactivateHandler(activation));
        super.dispose();
    }
}
