package org.lifebench.ui.board.internal.commands;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.ImageTransfer;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.lifebench.core.Board;
import org.lifebench.core.Clip;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.DamagedException;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.simulation.edit.ClipboardText;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.board.internal.dialogs.PictureDialog;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.ui.parts.Clipboards;

/** Patterns to and from the system clipboard. */
final class PatternClipboard {

    private record Copied(String text, Clip clip) {}

    /** Text cannot hold a selection's shape or margins, so they are kept here for as long as the clipboard has that text. */
    private static Optional<Copied> lastCopied = Optional.empty();

    private PatternClipboard() {}

    /**
     * Copies the selection as RLE, or the whole pattern if there is none.
     *
     * @param afterwards is run only if that worked
     */
    static void copy(BoardSession session, boolean oneLine, Runnable afterwards) {
        Board board = session.board();
        session.selection()
                .clip()
                .ifPresent(clip -> session.inBackground(
                        "Copying the pattern",
                        _ -> oneLine
                                ? ClipboardText.oneLine(board.withPattern(clip.cells()), Contexts.quiet())
                                : ClipboardText.of(board.withPattern(clip.cells()), Contexts.quiet()),
                        text -> {
                            Clipboards.copy(text);
                            lastCopied = Optional.of(new Copied(text, clip));
                            afterwards.run();
                        }));
    }

    /** Puts whatever pattern the clipboard holds in the hand. */
    static void paste(BoardSession session) {
        Optional<String> text = text();
        Optional<Clip> own = own(text);
        Optional<Callable<InputStream>> picture = text.isPresent() ? Optional.empty() : picture();
        if (own.isPresent()) {
            session.hand().hold(own.get());
        } else if (text.isPresent()) {
            session.inBackground("Reading the clipboard", context -> read(text.get(), context), session.hand()::hold);
        } else if (picture.isPresent()) {
            new PictureDialog(CommandSet.shell(), picture.get())
                    .ask()
                    .ifPresent(board -> session.hand()
                            .hold(Clip.of(Document.of(session.board().withPattern(board.pattern())))));
        } else {
            session.setNotice("The clipboard holds neither text nor a picture.");
        }
    }

    /** What was copied here, if the clipboard still has its text. */
    static Optional<Clip> own(Optional<String> text) {
        return lastCopied.filter(it -> text.equals(Optional.of(it.text()))).map(Copied::clip);
    }

    private static Clip read(String text, Context context) throws LifeException {
        try {
            return Clip.of(new PatternFiles(context).read(text).document());
        } catch (DamagedException damage) {
            throw new LifeException(
                    "the clipboard was not pasted: " + LifeException.describe(damage)
                            + ". File > Open Clipboard can open what is there",
                    damage);
        } catch (LifeException failure) {
            throw new LifeException("the clipboard was not pasted: " + LifeException.describe(failure), failure);
        }
    }

    static Optional<String> text() {
        return Clipboards.contents(TextTransfer.getInstance(), String.class);
    }

    /** As a PNG file. */
    static Optional<Callable<InputStream>> picture() {
        return Clipboards.contents(ImageTransfer.getInstance(), ImageData.class).map(image -> () -> {
            ImageLoader encoder = new ImageLoader();
            encoder.data = new ImageData[] {image};
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            encoder.save(png, SWT.IMAGE_PNG);
            return new ByteArrayInputStream(png.toByteArray());
        });
    }
}
