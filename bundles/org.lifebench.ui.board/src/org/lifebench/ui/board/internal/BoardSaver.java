package org.lifebench.ui.board.internal;

import java.lang.reflect.InvocationTargetException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.lifebench.core.Counts;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.core.spi.PatternWriter;
import org.lifebench.simulation.Revision;
import org.lifebench.simulation.Simulation;
import org.lifebench.ui.services.BoardFiles;
import org.lifebench.ui.services.Contexts;
import org.lifebench.ui.services.SaveDialog;
import org.lifebench.ui.services.Words;
import org.lifebench.workspace.Projects;

/** One save, with the questions that it may need. The work is done off the UI thread. An empty result means not saved. */
final class BoardSaver {
    private final Shell shell;
    private final Simulation simulation;
    private final PatternFiles files = new PatternFiles(Contexts.quiet());

    BoardSaver(Shell shell, Simulation simulation) {
        this.shell = shell;
        this.simulation = simulation;
    }

    /** Saves in the file's own format, or asks for another file if that format is only read. */
    Optional<BoardFile> save(BoardFile file) {
        Optional<Contribution<PatternWriter>> format = files.writer(file.format());
        if (format.isEmpty()) {
            return saveAs(file.path());
        }
        if (file.hasChangedOnDisk()
                && !confirm(
                        "Another program has changed " + file.path().getFileName() + " since it was opened.",
                        "Overwrite")) {
            return Optional.empty();
        }
        BigInteger generation = simulation.frame().reached();
        if (generation.compareTo(file.generation()) > 0 && Files.exists(file.path())) {
            int answer = MessageDialog.open(
                    MessageDialog.QUESTION,
                    shell,
                    "Replace the Starting Pattern?",
                    file.path().getFileName() + " holds generation " + Counts.format(file.generation())
                            + ". Saving would replace that with generation " + Counts.format(generation) + ".",
                    SWT.NONE,
                    "Save As...",
                    "Replace",
                    "Cancel");
            if (answer != 1) {
                return answer == 0 ? saveAs(file.path()) : Optional.empty();
            }
        }
        return write(file.path(), format.get());
    }

    Optional<BoardFile> saveAs(Path suggestion) {
        return SaveDialog.ask(shell, "Save Board As", suggestion, "rle")
                .flatMap(choice -> write(choice.path(), choice.format()));
    }

    private Optional<BoardFile> write(Path path, Contribution<PatternWriter> format) {
        try {
            Revision revision = inBackground(() -> simulation.nextFrame().get().revision());
            Document document = revision.document();
            Optional<String> losses = inBackground(() -> files.near(path).losses(document, format));
            if (losses.isPresent()
                    && !confirm(Words.sentence(losses.get()) + " RLE and macrocell keep everything.", "Save Anyway")) {
                return Optional.empty();
            }
            BoardFile saved = inBackground(() -> {
                for (IFile resource : BoardFiles.resources(path)) {
                    Projects.keepHistory(resource);
                }
                files.near(path).write(document, format, path);
                for (IFile resource : BoardFiles.resources(path)) {
                    resource.refreshLocal(IResource.DEPTH_ZERO, null);
                }
                return BoardFile.now(path, format.id(), document.board().generation());
            });
            simulation.markSaved(revision);
            return Optional.of(saved);
        } catch (InvocationTargetException failure) {
            String reason = LifeException.describe(failure.getTargetException());
            MessageDialog.openError(
                    shell,
                    "Not Saved",
                    path.getFileName() + " could not be saved: " + reason
                            + ".\n\nThe board is still open, so you can save it elsewhere.");
            return Optional.empty();
        } catch (InterruptedException cancelled) {
            return Optional.empty();
        }
    }

    private static <T> T inBackground(Callable<T> work) throws InvocationTargetException, InterruptedException {
        List<T> result = new ArrayList<>();
        PlatformUI.getWorkbench().getProgressService().busyCursorWhile(monitor -> {
            monitor.beginTask("Saving the board", IProgressMonitor.UNKNOWN);
            try {
                result.add(work.call());
            } catch (Exception | OutOfMemoryError failure) {
                throw new InvocationTargetException(failure);
            }
        });
        return result.getFirst();
    }

    private boolean confirm(String message, String action) {
        return MessageDialog.open(MessageDialog.WARNING, shell, "Save Board", message, SWT.NONE, action, "Cancel") == 0;
    }
}
