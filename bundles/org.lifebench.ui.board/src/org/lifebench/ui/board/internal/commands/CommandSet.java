package org.lifebench.ui.board.internal.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.lifebench.core.Cell;
import org.lifebench.simulation.Simulation;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.settings.Setting;

/** Gathers the handlers of this bundle's commands. */
final class CommandSet {
    static final String PREFIX = "org.lifebench.ui.board.";

    final List<SessionHandler> handlers = new ArrayList<>();

    SessionHandler add(String name, Consumer<BoardSession> action) {
        return withChoice(name, (session, _) -> action.accept(session));
    }

    SessionHandler simulation(String name, Consumer<Simulation> action) {
        return add(name, session -> action.accept(session.simulation()));
    }

    /** For a command with a parameter. */
    SessionHandler withChoice(String name, BiConsumer<BoardSession, String> action) {
        handlers.add(new SessionHandler(PREFIX + name, action));
        return handlers.getLast();
    }

    /** For a command whose parameter is left, right, up or down. The action gets that as a step of one cell. */
    SessionHandler withDirection(String name, BiConsumer<BoardSession, Cell> action) {
        return withChoice(
                name,
                (session, direction) -> action.accept(
                        session,
                        switch (direction) {
                            case "left" -> new Cell(-1, 0);
                            case "right" -> new Cell(1, 0);
                            case "up" -> new Cell(0, -1);
                            case "down" -> new Cell(0, 1);
                            default -> new Cell(0, 0);
                        }));
    }

    void toggle(String name, Setting setting) {
        add(name, _ -> setting.toggle()).checkedWhen(_ -> setting.isOn());
    }

    static Shell shell() {
        return PlatformUI.getWorkbench().getModalDialogShellProvider().getShell();
    }
}
