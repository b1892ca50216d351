package org.lifebench.boards;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.input.ProxyInputStream;
import org.lifebench.boards.recovery.BoardFile;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.core.spi.Progress;
import org.lifebench.core.spi.Source;

/** Reads a board's file. */
final class BoardReader {
    /** @param whole whether the document has all that the file has */
    record Read(Document document, BoardFile file, boolean whole) {}

    private BoardReader() {}

    static Read read(Path path, Context context, Progress progress) throws IOException, LifeException {
        Context near = context.near(path);
        PatternFiles files = new PatternFiles(near);
        String name = String.valueOf(path.getFileName());
        long modified = path.toFile().lastModified();
        if (Files.size(path) == 0) {
            // What File > New leaves in a project: a board to draw on, rather than an error.
            String format =
                    files.writer(Source.extensionOf(name)).map(Contribution::id).orElse("rle");
            return new Read(
                    Document.of(near.emptyBoard(near.defaultRule())),
                    new BoardFile(path, format, modified, BigInteger.ZERO),
                    true);
        }
        try (InputStream in = new ProxyInputStream(Files.newInputStream(path)) {
            @Override
            protected void beforeRead(int count) throws IOException {
                if (progress.isCancelled()) {
                    throw new InterruptedIOException("opening was cancelled");
                }
            }
        }) {
            PatternFiles.Loaded loaded = files.read(name, in);
            Document document = loaded.document();
            return new Read(
                    document,
                    new BoardFile(
                            path,
                            loaded.format().id(),
                            modified,
                            document.board().generation()),
                    loaded.skipped().isEmpty());
        }
    }
}
