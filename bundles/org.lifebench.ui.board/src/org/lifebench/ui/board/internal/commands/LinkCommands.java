package org.lifebench.ui.board.internal.commands;

import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.ui.IWorkbenchPage;
import org.lifebench.boards.OpenBoard;
import org.lifebench.boards.OpenBoards;
import org.lifebench.registry.Services;
import org.lifebench.render.Viewport;
import org.lifebench.ui.ActiveBoard;
import org.lifebench.ui.board.internal.dialogs.LayersDialog;
import org.lifebench.ui.files.BoardFiles;

/** The commands for several views of one board, and for several boards in one view. */
final class LinkCommands {
    private LinkCommands() {}

    static void addTo(CommandSet commands, IWorkbenchPage page) {
        OpenBoards boards = Services.get(OpenBoards.class);
        commands.add("newView", _ -> SafeRunner.run(() -> BoardFiles.openBeside(page, page.getActiveEditor())));
        commands.add("lockViews", it -> {
                    it.openBoard().lockViews(!it.openBoard().viewsAreLocked());
                    it.repaint();
                })
                .checkedWhen(it -> it.openBoard().viewsAreLocked());
        commands.add("layers", it -> new LayersDialog(CommandSet.shell(), boards, it.openBoard()).open());
        commands.add(
                        "nextLayer",
                        it -> boards.layers().over(it.openBoard()).stream()
                                .findFirst()
                                .ifPresent(next -> edit(page, next.board(), it.viewport())))
                .enabledWhen(it -> !boards.layers().over(it.openBoard()).isEmpty());
    }

    /** The picture stays where it is. */
    private static void edit(IWorkbenchPage page, OpenBoard board, Viewport shown) {
        SafeRunner.run(() -> ActiveBoard.whenLoaded(
                BoardFiles.open(page, BoardFiles.inputFor(board)),
                session -> session.look(view -> view.following(view, shown))));
    }
}
