package org.lifebench.ui.board.internal;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jface.text.IDocumentExtension4;
import org.eclipse.swt.widgets.Widget;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.core.spi.PatternWriter;
import org.lifebench.simulation.Frame;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.services.Contexts;
import org.lifebench.ui.services.Errand;

/**
 * Keeps a board in step with the same file's text, while that is open in an editor. Text that reads becomes an edit of the
 * board, and an edit of the board rewrites the text. Running the board changes nothing.
 */
final class TextMirror {
    /** Longer text follows only when one of the two is saved. */
    private static final int LONGEST = 2 << 20;

    private final BoardSession session;
    private final Errand errand;
    private Optional<ITextFileBuffer> buffer = Optional.empty();

    /** The text's stamp and the board, when each was last attended to. */
    private long textStamp;

    private Optional<Document> mirrored = Optional.empty();
    private boolean textAgrees;

    TextMirror(Widget owner, BoardSession session) {
        this.session = session;
        this.errand = Errand.of(
                        owner,
                        "Following the text",
                        refusal -> session.setNotice("The board and its text are out of step: " + refusal + "."))
                .unseen();
    }

    /** Called a few times a second. */
    void follow(BoardFile file) {
        Optional<ITextFileBuffer> open =
                find(file.path()).filter(it -> it.getDocument().getLength() <= LONGEST);
        if (!open.equals(buffer)) {
            errand.cancel();
            buffer = open;
            mirrored = Optional.empty();
            textAgrees = open.filter(it -> !it.isDirty()).isPresent();
            textStamp = textAgrees ? stampOf(open.orElseThrow()) : -1;
        }
        if (open.isEmpty() || errand.isBusy()) {
            return;
        }
        ITextFileBuffer text = open.get();
        if (stampOf(text) != textStamp) {
            textStamp = stampOf(text);
            // Text that was only loaded again must not undo edits of the board that it never had.
            if (text.isDirty() || mirrored.equals(Optional.of(edited()))) {
                read(text.getDocument().get(), file.path());
            }
        } else if (!mirrored.equals(Optional.of(edited()))
                && (session.simulation().isDirty() || text.isDirty() && mirrored.isPresent())) {
            write(text, file);
        }
    }

    private static Optional<ITextFileBuffer> find(Path file) {
        ITextFileBufferManager buffers = FileBuffers.getTextFileBufferManager();
        return Stream.concat(Stream.of(buffers.getFileBuffers()), Stream.of(buffers.getFileStoreFileBuffers()))
                .filter(it -> it.getFileStore() != null
                        && it.getFileStore().equals(EFS.getLocalFileSystem().fromLocalFile(file.toFile())))
                .filter(ITextFileBuffer.class::isInstance)
                .map(ITextFileBuffer.class::cast)
                .findFirst();
    }

    private static long stampOf(ITextFileBuffer text) {
        return ((IDocumentExtension4) text.getDocument()).getModificationStamp();
    }

    /** The board as it was last edited. */
    private Document edited() {
        Frame frame = session.simulation().frame();
        return new Document(frame.origin(), frame.revision().document().description());
    }

    private void read(String text, Path path) {
        textAgrees = false;
        mirrored = Optional.of(edited());
        errand.start(
                _ -> {
                    Document read = load(text, path).document();
                    if (!read.board().equals(edited().board())) {
                        session.simulation().edit("Edit Text", _ -> read.board());
                    }
                    if (!read.description().equals(edited().description())) {
                        session.simulation().describe(read.description());
                    }
                    session.simulation().nextFrame().join();
                    return edited();
                },
                this::agree);
    }

    private void write(ITextFileBuffer text, BoardFile file) {
        Document document = edited();
        mirrored = Optional.of(document);
        textAgrees = false;
        String old = text.getDocument().get();
        errand.start(
                _ -> {
                    requireNothingSkipped(old, file.path());
                    return textOf(document, file);
                },
                written -> {
                    if (stampOf(text) == textStamp) {
                        text.getDocument().set(written);
                        textStamp = stampOf(text);
                        agree(document);
                    }
                });
    }

    private static PatternFiles.Loaded load(String text, Path path) throws LifeException {
        return new PatternFiles(Contexts.quiet())
                .near(path)
                .read(path.getFileName().toString(), new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Text that is being typed, or that has more than the board, is not rewritten. */
    private static void requireNothingSkipped(String text, Path path) throws LifeException {
        List<String> skipped = text.isBlank() ? List.of() : load(text, path).skipped();
        if (!skipped.isEmpty()) {
            throw new LifeException(skipped.getFirst());
        }
    }

    private static String textOf(Document document, BoardFile file) throws LifeException {
        PatternFiles files = new PatternFiles(Contexts.quiet()).near(file.path());
        Contribution<PatternWriter> format =
                files.writer(file.format()).orElseThrow(() -> new LifeException("this format is only read"));
        Optional<String> losses = files.objection(document, format);
        if (losses.isPresent()) {
            throw new LifeException(losses.get());
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        files.write(document, format, out);
        if (file.path().toString().endsWith(".gz")
                || out.toString(StandardCharsets.UTF_8).chars().anyMatch(it -> it == 0 || it == '\ufffd')) {
            throw new LifeException("this file is not text");
        }
        return out.toString(StandardCharsets.UTF_8);
    }

    private void agree(Document document) {
        mirrored = Optional.of(document);
        textAgrees = true;
        if (session.notice().startsWith("The board and its text")) {
            session.setNotice("");
        }
    }

    /** Whether the file now holds all the board's edits, because its text has been saved. */
    boolean wasSavedAsText() {
        return textAgrees
                && mirrored.equals(Optional.of(edited()))
                && buffer.filter(it -> !it.isDirty() && it.isSynchronized() && stampOf(it) == textStamp)
                        .isPresent();
    }

    /** The text has nothing of its own to lose, so it becomes what was saved. */
    void boardSaved() {
        buffer.filter(it -> textAgrees && stampOf(it) == textStamp).ifPresent(text -> {
            SafeRunner.run(() -> text.revert(null));
            textStamp = stampOf(text);
            mirrored = Optional.of(edited());
        });
    }
}
