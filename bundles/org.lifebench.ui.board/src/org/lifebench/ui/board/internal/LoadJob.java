package org.lifebench.ui.board.internal;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.math.BigInteger;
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
import org.lifebench.core.files.SafeFile;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.core.spi.Source;
import org.lifebench.simulation.Snapshot;
import org.lifebench.ui.board.internal.recovery.Keeper;
import org.lifebench.ui.board.internal.recovery.OpenBoard;
import org.lifebench.ui.board.internal.recovery.RecoveryFolder;
import org.lifebench.ui.services.BoardFiles;
import org.lifebench.ui.services.Contexts;
import org.lifebench.ui.services.UntitledInput;

/** Reads an editor's input in the background: from its recovery file if that has more, and otherwise afresh. */
final class LoadJob extends Job {
    /** @param whole whether the board is known to have all that its file has */
    record Result(
            Snapshot snapshot,
            Optional<BoardFile> file,
            boolean whole,
            Optional<OpenBoard> recovered,
            Collection<String> warnings) {}

    private record Read(Document document, Optional<BoardFile> file, boolean whole) {}

    private final IEditorInput input;
    private final Consumer<Result> onLoaded;
    private final Consumer<Throwable> onFailed;

    /** One of the two callbacks is called, on the job's thread. */
    LoadJob(IEditorInput input, Consumer<Result> onLoaded, Consumer<Throwable> onFailed) {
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
            onFailed.accept(failure);
        }
        return Status.OK_STATUS;
    }

    static String recoveryId(IEditorInput input) {
        return input instanceof UntitledInput untitled
                ? untitled.id()
                : RecoveryFolder.idOf(BoardFiles.pathOf(input).orElse(Path.of("")));
    }

    private Result load(IProgressMonitor monitor) throws IOException, LifeException {
        Set<String> warnings = new LinkedHashSet<>();
        Optional<Path> file = BoardFiles.pathOf(input);
        file.ifPresent(Contexts::rememberRulesBeside);
        file.map(Path::getParent).ifPresent(SafeFile::removeLeftovers);
        Context context = file.isPresent()
                ? Contexts.reportingTo(warnings::add).near(file.get())
                : Contexts.reportingTo(warnings::add);
        Optional<OpenBoard> recovered = Optional.empty();
        try {
            recovered = Keeper.recover(recoveryId(input), context);
        } catch (LifeException damaged) {
            if (input instanceof UntitledInput) {
                throw damaged;
            }
            warnings.add(LifeException.describe(damaged));
        }
        Optional<Snapshot> snapshot = recovered.flatMap(OpenBoard::snapshot);
        if (snapshot.isPresent()) {
            return new Result(snapshot.get(), recovered.flatMap(OpenBoard::file), false, recovered, warnings);
        }
        Read read = read(context, monitor);
        return new Result(Snapshot.of(read.document()), read.file(), read.whole(), recovered, warnings);
    }

    private Read read(Context context, IProgressMonitor monitor) throws IOException, LifeException {
        if (input instanceof UntitledInput untitled) {
            return new Read(untitled.maker().run(context), Optional.empty(), true);
        }
        Path path = BoardFiles.pathOf(input).orElseThrow(() -> new LifeException("it is not a file on this computer"));
        PatternFiles files = new PatternFiles(context);
        if (Files.size(path) == 0) {
            // What File > New leaves in a project: a board to draw on, rather than an error.
            String format = files.writer(Source.extensionOf(input.getName()))
                    .map(Contribution::id)
                    .orElse("rle");
            return new Read(
                    Document.of(context.emptyBoard(context.defaultRule())),
                    Optional.of(BoardFile.now(path, format, BigInteger.ZERO)),
                    true);
        }
        long modified = path.toFile().lastModified();
        try (InputStream in = new CancellableInput(Files.newInputStream(path), monitor)) {
            PatternFiles.Loaded loaded = files.read(input.getName(), in);
            Document document = loaded.document();
            return new Read(
                    document,
                    Optional.of(new BoardFile(
                            path,
                            loaded.format().id(),
                            modified,
                            document.board().generation())),
                    loaded.skipped().isEmpty());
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
