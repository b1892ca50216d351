package org.lifebench.ui.board.internal;

import java.lang.reflect.InvocationTargetException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.lifebench.analysis.ClaimDates;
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
import org.lifebench.ui.services.Questions;
import org.lifebench.ui.services.SaveDialog;
import org.lifebench.ui.services.Words;
import org.lifebench.workspace.Projects;

/** One save, with the questions that it may need. The work is done off the UI thread. An empty result means not saved. */
final class BoardSaver {
    private static final String SAVE_AS = "Save As...";
    private static final String REPLACE = "Replace";

    private final Shell shell;
    private final ClaimDates claims;
    private final Simulation simulation;
    private final PatternFiles files = new PatternFiles(Contexts.quiet());

    BoardSaver(Shell shell, Simulation simulation, ClaimDates claims) {
        this.claims = claims;
        this.shell = shell;
        this.simulation = simulation;
    }

    /**
     * Saves in the file's own format, or asks for another file if that format is only read.
     *
     * @param whole whether the file is known to have nothing that was left out when it was read
     */
    Optional<BoardFile> save(BoardFile file, boolean whole) {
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
        List<String> costs = new ArrayList<>();
        BigInteger generation = simulation.frame().reached();
        boolean later = generation.compareTo(file.generation()) > 0 && Files.exists(file.path());
        if (later) {
            costs.add(file.path().getFileName() + " holds generation " + Counts.format(file.generation())
                    + ". Saving would replace that with generation " + Counts.format(generation) + ".");
        }
        List<String> skipped = whole ? List.of() : skippedIn(file.path());
        if (!skipped.isEmpty()) {
            costs.add(file.path().getFileName() + " has more than the board shows, and saving over it would drop that. "
                    + skipped.stream().map(Words::sentence).collect(Collectors.joining(" ")));
        }
        String answer = costs.isEmpty()
                ? REPLACE
                : Questions.ask(
                        shell,
                        later ? "Replace the Starting Pattern?" : "Replace the File?",
                        String.join("\n\n", costs),
                        SAVE_AS,
                        List.of(REPLACE, Questions.CANCEL));
        return switch (answer) {
            case REPLACE -> write(file.path(), format.get());
            case SAVE_AS -> saveAs(file.path());
            default -> Optional.empty();
        };
    }

    private List<String> skippedIn(Path path) {
        try {
            return path.toFile().length() == 0
                    ? List.of()
                    : inBackground(() -> files.read(path).skipped());
        } catch (InvocationTargetException unreadable) {
            return List.of(LifeException.describe(unreadable.getTargetException()));
        } catch (InterruptedException cancelled) {
            return List.of("it was not read to its end");
        }
    }

    Optional<BoardFile> saveAs(Path suggestion) {
        return SaveDialog.ask(shell, "Save Board As", suggestion, "rle")
                .flatMap(choice -> write(choice.path(), choice.format()));
    }

    private Optional<BoardFile> write(Path path, Contribution<PatternWriter> format) {
        try {
            Revision revision = inBackground(() -> simulation.nextFrame().get().revision());
            Document document = claims.upToDate(revision.document());
            Optional<String> objection = inBackground(() -> files.near(path).objection(document, format));
            if (objection.isPresent() && !confirm(Words.sentence(objection.get()), "Save Anyway")) {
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
        return Questions.confirm(shell, "Save Board", message, action);
    }
}
