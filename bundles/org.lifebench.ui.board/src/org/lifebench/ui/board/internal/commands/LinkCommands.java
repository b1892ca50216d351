package org.lifebench.ui.board.internal.commands;

import java.util.Objects;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainerElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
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
        commands.add("newView", _ -> SafeRunner.run(() -> openBeside(page)));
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

    private static void openBeside(IWorkbenchPage page) throws PartInitException {
        IEditorPart first = page.getActiveEditor();
        IEditorPart second =
                page.openEditor(first.getEditorInput(), first.getSite().getId(), true, IWorkbenchPage.MATCH_NONE);
        EModelService layout = Objects.requireNonNull(second.getSite().getService(EModelService.class));
        MPart part = Objects.requireNonNull(second.getSite().getService(MPart.class));
        MUIElement tabs = part.getParent();
        MPartStack beside = layout.createModelElement(MPartStack.class);
        beside.getChildren().add(part);
        beside.setSelectedElement(part);
        layout.insert(beside, (MPartSashContainerElement) tabs, EModelService.RIGHT_OF, 0.5f);
        page.activate(first);
        page.activate(second);
    }

    /** The picture stays where it is. */
    private static void edit(IWorkbenchPage page, OpenBoard board, Viewport shown) {
        SafeRunner.run(() -> ActiveBoard.whenLoaded(
                BoardFiles.open(page, BoardFiles.inputFor(board)),
                session -> session.look(view -> view.following(view, shown))));
    }
}
