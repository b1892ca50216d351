package org.lifebench.ui.board.internal;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.IEditorInput;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.core.spi.Source;
import org.lifebench.ui.Contexts;

/** Reads an editor's input in the background. */
final class LoadJob extends Job {
    record Result(Document document, Optional<BoardFile> file, Collection<String> warnings) {}

    private final IEditorInput input;
    private final Consumer<Result> onLoaded;
    private final Consumer<String> onFailed;

    /** One of the two callbacks is called, on the job's thread. */
    LoadJob(IEditorInput input, Consumer<Result> onLoaded, Consumer<String> onFailed) {
        super("Opening " + input.getName());
        this.input = input;
        this.onLoaded = onLoaded;
        this.onFailed = onFailed;
        setPriority(INTERACTIVE);
    }

    @Override
    protected IStatus run(@Nullable IProgressMonitor monitor) {
        try {
            onLoaded.accept(load(IProgressMonitor.nullSafe(monitor)));
        } catch (IOException | LifeException | OutOfMemoryError failure) {
            onFailed.accept(LifeException.describe(failure));
        }
        return Status.OK_STATUS;
    }

    private Result load(IProgressMonitor monitor) throws IOException, LifeException {
        Set<String> warnings = new LinkedHashSet<>();
        Context context = Contexts.reportingTo(warnings::add);
        if (input instanceof UntitledInput untitled) {
            return new Result(untitled.maker().make(context), Optional.empty(), warnings);
        }
        Path path = BoardFile.pathOf(input).orElseThrow(() -> new LifeException("it is not a file on this computer"));
        if (Files.size(path) == 0) {
            // What File > New leaves in a project: a board to draw on, rather than an error.
            PatternFiles files = new PatternFiles(context);
            String format = files.writer(Source.extensionOf(input.getName()))
                    .map(Contribution::id)
                    .orElse("rle");
            return new Result(
                    Document.of(context.emptyBoard("Life")), Optional.of(BoardFile.now(path, format)), warnings);
        }
        long modified = path.toFile().lastModified();
        try (InputStream in = new CancellableInput(Files.newInputStream(path), monitor)) {
            PatternFiles.Loaded loaded = new PatternFiles(context).read(input.getName(), in);
            return new Result(
                    loaded.document(),
                    Optional.of(new BoardFile(path, loaded.format().id(), modified)),
                    warnings);
        }
    }

    @NonNullByDefault({})
    private static final class CancellableInput extends FilterInputStream {
        private final IProgressMonitor monitor;

        CancellableInput(InputStream in, IProgressMonitor monitor) {
            super(in);
            this.monitor = monitor;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            if (monitor.isCanceled()) {
                throw new InterruptedIOException("opening was cancelled");
            }
            return in.read(bytes, offset, length);
        }
    }
}
