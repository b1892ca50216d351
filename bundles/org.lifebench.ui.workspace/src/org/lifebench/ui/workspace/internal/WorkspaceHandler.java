package org.lifebench.ui.workspace.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.dialogs.ListDialog;
import org.eclipse.ui.handlers.HandlerUtil;
import org.lifebench.core.Clip;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.ui.ActiveBoard;
import org.lifebench.ui.commands.Choices;
import org.lifebench.ui.files.BoardFiles;
import org.lifebench.ui.files.OpenDialog;
import org.lifebench.ui.jobs.BusyCursor;
import org.lifebench.ui.messages.Words;
import org.lifebench.workspace.Projects;

/** The commands that compare, search and open files. They act on the selected files, or else on the active board. */
@NonNullByDefault({})
public final class WorkspaceHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindow(event).getActivePage();
        Shell shell = page.getWorkbenchWindow().getShell();
        List<Path> selected = HandlerUtil.getCurrentStructuredSelection(event).stream()
                .filter(_ -> !(page.getActivePart() instanceof IEditorPart))
                .flatMap(it -> Stream.ofNullable(Adapters.adapt(it, IFile.class)))
                .flatMap(it -> Projects.placeOf(it).stream())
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
                case "history", "commit" ->
                    compareWithEarlier(
                            shell,
                            file.orElseThrow(() -> new LifeException("select a file, or save the board first")),
                            Choices.commandName(event).equals("commit"),
                            subject(page, selected));
                case "changes" -> page.showView(ChangesView.ID);
                case "quickFix" -> QuickFixes.offerAtCaret(page.getActiveEditor());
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
        Optional<Path> text =
                Optional.ofNullable(page.getActiveEditor()).flatMap(it -> BoardFiles.pathOf(it.getEditorInput()));
        if (ActiveBoard.in(page).isEmpty() && text.isPresent()) {
            return Comparison.Side.of(text.get());
        }
        Document shown = ActiveBoard.in(page)
                .orElseThrow(() -> new LifeException("open a board, or select a pattern in the Project Explorer"))
                .frame()
                .revision()
                .document();
        return new Comparison.Side(page.getActiveEditor().getTitle(), _ -> shown);
    }

    private static void compareWithEarlier(Shell shell, Path file, boolean inGit, Comparison.Side now)
            throws LifeException {
        List<Version> versions =
                BusyCursor.call("Reading the history", () -> inGit ? Version.committed(file) : Version.saved(file));
        if (versions.isEmpty()) {
            throw new LifeException(file.getFileName()
                    + (inGit ? " has not been committed yet" : " has no earlier version yet; each save keeps one"));
        }
        ListDialog dialog = new ListDialog(shell) {
            @Override
            protected void createButtonsForButtonBar(Composite parent) {
                if (inGit) {
                    createButton(parent, IDialogConstants.DETAILS_ID, "&Branch or Tag...", false)
                            .addListener(SWT.Selection, _ -> {
                                InputDialog name = new InputDialog(
                                        getShell(),
                                        "Compare with Commit",
                                        "A branch, a tag or a commit:",
                                        "HEAD",
                                        null);
                                if (name.open() == OK) {
                                    cancelPressed();
                                    Comparison.open(
                                            Version.inGit(file, name.getValue().strip(), name.getValue()), now);
                                }
                            });
                }
                super.createButtonsForButtonBar(parent);
            }
        };
        dialog.setTitle(inGit ? "Compare with Commit" : "Compare with Local History");
        dialog.setMessage(LegacyActionTools.escapeMnemonics("Earlier versions of " + file.getFileName() + ":"));
        dialog.setContentProvider(ArrayContentProvider.getInstance());
        dialog.setLabelProvider(LabelProvider.createTextProvider(version -> ((Version) version).label()));
        dialog.setInput(versions);
        dialog.setInitialSelections(versions.getFirst());
        dialog.setWidthInChars(80);
        dialog.setHelpAvailable(false);
        if (dialog.open() == Window.OK
                && dialog.getResult().length > 0
                && dialog.getResult()[0] instanceof Version version) {
            Comparison.open(version, now);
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
