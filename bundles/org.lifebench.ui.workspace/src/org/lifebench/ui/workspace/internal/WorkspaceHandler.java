package org.lifebench.ui.workspace.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFileState;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.dialogs.ListDialog;
import org.eclipse.ui.handlers.HandlerUtil;
import org.lifebench.core.Clip;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.ui.commands.Choices;
import org.lifebench.ui.editors.ActiveBoard;
import org.lifebench.ui.files.BoardFiles;
import org.lifebench.ui.files.OpenDialog;
import org.lifebench.ui.messages.Words;

/** The commands that compare, search and open files. They act on the selected files, or else on the active board. */
@NonNullByDefault({})
public final class WorkspaceHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindow(event).getActivePage();
        Shell shell = page.getWorkbenchWindow().getShell();
        List<Path> selected = HandlerUtil.getCurrentStructuredSelection(event).stream()
                .map(it -> Adapters.adapt(it, IFile.class))
                .filter(it -> it != null && it.getLocation() != null)
                .map(it -> it.getLocation().toPath())
                .toList();
        Optional<Path> file = selected.stream()
                .findFirst()
                .or(() -> Optional.ofNullable(page.getActiveEditor())
                        .map(IEditorPart::getEditorInput)
                        .flatMap(BoardFiles::pathOf));
        try {
            switch (Choices.commandName(event)) {
                case "compare" -> {
                    Comparison.Side first = subject(page, selected);
                    (selected.size() > 1
                                    ? selected.subList(1, 2)
                                    : OpenDialog.patterns(shell, "Compare With", SWT.SINGLE))
                            .forEach(other -> Comparison.open(first, Comparison.Side.of(other)));
                }
                case "history" ->
                    compareWithHistory(
                            shell,
                            file.stream()
                                    .flatMap(it -> BoardFiles.resources(it).stream())
                                    .findFirst()
                                    .orElseThrow(
                                            () -> new LifeException("only a file in a project has a local history")),
                            subject(page, selected));
                case "openAsText" ->
                    BoardFiles.openAsText(
                            page,
                            BoardFiles.inputFor(file.orElseThrow(
                                    () -> new LifeException("select a file, or save the board first"))));
                default -> findShape(page);
            }
        } catch (CoreException | LifeException refusal) {
            MessageDialog.openInformation(shell, "Lifebench", Words.sentence(refusal));
        }
        return null;
    }

    private static Comparison.Side subject(IWorkbenchPage page, List<Path> selected) throws LifeException {
        if (!selected.isEmpty()) {
            return Comparison.Side.of(selected.getFirst());
        }
        Document shown = ActiveBoard.in(page)
                .orElseThrow(() -> new LifeException("open a board, or select a pattern in the Project Explorer"))
                .frame()
                .revision()
                .document();
        return new Comparison.Side(page.getActiveEditor().getTitle(), _ -> shown);
    }

    private static void compareWithHistory(Shell shell, IFile file, Comparison.Side now)
            throws CoreException, LifeException {
        IFileState[] states = file.getHistory(null);
        if (states.length == 0) {
            throw new LifeException(file.getName() + " has no earlier version yet; each save keeps one");
        }
        ListDialog dialog = new ListDialog(shell);
        dialog.setTitle("Compare with Local History");
        dialog.setMessage("Earlier versions of " + file.getName() + ":");
        dialog.setContentProvider(ArrayContentProvider.getInstance());
        dialog.setLabelProvider(LabelProvider.createTextProvider(state -> timeOf((IFileState) state)));
        dialog.setInput(states);
        dialog.setInitialSelections(states[0]);
        dialog.setHelpAvailable(false);
        if (dialog.open() == Window.OK
                && dialog.getResult().length > 0
                && dialog.getResult()[0] instanceof IFileState state) {
            Comparison.open(
                    new Comparison.Side(
                            timeOf(state),
                            context ->
                                    read(state, context.near(file.getLocation().toPath()))),
                    now);
        }
    }

    private static String timeOf(IFileState state) {
        return String.format("%tF %<tT", state.getModificationTime());
    }

    private static Document read(IFileState state, Context context) throws LifeException {
        try (InputStream in = state.getContents()) {
            return new PatternFiles(context).read(state.getName(), in).document();
        } catch (CoreException | IOException failure) {
            throw new LifeException(LifeException.describe(failure), failure);
        }
    }

    private static void findShape(IWorkbenchPage page) throws LifeException {
        Clip shape = ActiveBoard.in(page)
                .flatMap(session -> session.selection().clip())
                .filter(clip -> !clip.cells().isEmpty())
                .orElseThrow(() -> new LifeException("select some live cells on a board first"));
        NewSearchUI.runQueryInBackground(new ShapeQuery(shape.toDocument().board()));
    }
}
