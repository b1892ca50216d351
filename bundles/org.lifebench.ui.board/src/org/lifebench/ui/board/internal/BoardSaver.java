package org.lifebench.ui.board.internal;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.lifebench.core.Description;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.core.spi.PatternWriter;
import org.lifebench.core.spi.Source;
import org.lifebench.simulation.Frame;
import org.lifebench.simulation.Simulation;
import org.lifebench.ui.Contexts;

/** One save, with the questions that it may need. The work is done off the UI thread. An empty result means not saved. */
final class BoardSaver {
    private final Shell shell;
    private final Simulation simulation;
    private final Description description;
    private final PatternFiles files = new PatternFiles(Contexts.quiet());

    BoardSaver(Shell shell, Simulation simulation, Description description) {
        this.shell = shell;
        this.simulation = simulation;
        this.description = description;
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
        return write(file.path(), format.get());
    }

    Optional<BoardFile> saveAs(Path suggestion) {
        List<Contribution<PatternWriter>> formats =
                new ArrayList<>(Contexts.quiet().catalog().writers());
        formats.removeIf(format -> format.descriptor().extensions().isEmpty());
        formats.sort(Comparator.comparing(format -> !format.id().equals("rle")));
        FileDialog dialog = new FileDialog(shell, SWT.SAVE);
        dialog.setText("Save Board As");
        dialog.setOverwrite(true);
        dialog.setFilterNames(formats.stream()
                .map(it -> it.descriptor().name() + " (*." + extension(it) + ")")
                .toArray(String[]::new));
        dialog.setFilterExtensions(
                formats.stream().map(it -> "*." + extension(it)).toArray(String[]::new));
        dialog.setFilterPath(String.valueOf(suggestion.toAbsolutePath().getParent()));
        // With no extension, the chosen filter decides the format.
        dialog.setFileName(String.valueOf(suggestion.getFileName()).replaceFirst("(\\.\\w+)?(\\.gz)?$", ""));
        String answer = dialog.open();
        if (answer == null) {
            return Optional.empty();
        }
        Path path = Path.of(answer);
        Contribution<PatternWriter> filtered = formats.get(Math.max(dialog.getFilterIndex(), 0));
        String typed = Source.extensionOf(String.valueOf(path.getFileName()));
        Optional<Contribution<PatternWriter>> format =
                filtered.descriptor().extensions().contains(typed) ? Optional.of(filtered) : files.writer(typed);
        if (format.isPresent()) {
            return write(path, format.get());
        }
        Path completed = Path.of(answer + "." + extension(filtered));
        boolean free = !Files.exists(completed) || confirm(completed.getFileName() + " exists already.", "Overwrite");
        return free ? write(completed, filtered) : Optional.empty();
    }

    private static String extension(Contribution<PatternWriter> format) {
        return format.descriptor().extensions().getFirst();
    }

    private Optional<BoardFile> write(Path path, Contribution<PatternWriter> format) {
        try {
            Frame frame = inBackground(() -> simulation.nextFrame().get());
            Document document = new Document(frame.board(), description);
            Optional<String> losses = inBackground(() -> files.losses(document, format));
            if (losses.isPresent()
                    && !confirm(
                            Contexts.sentence(losses.get()) + " RLE and macrocell keep everything.", "Save Anyway")) {
                return Optional.empty();
            }
            BoardFile saved = inBackground(() -> {
                files.write(document, format, path);
                for (IFile resource : BoardFile.resources(path)) {
                    resource.refreshLocal(IResource.DEPTH_ZERO, null);
                }
                return BoardFile.now(path, format.id());
            });
            simulation.markSaved(frame.revision());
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
