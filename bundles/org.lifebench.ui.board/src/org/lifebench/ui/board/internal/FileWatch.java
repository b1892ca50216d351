package org.lifebench.ui.board.internal;

import java.nio.file.Files;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Widget;

/** Notices when another program changes or deletes a board's file. Files outside the workspace send no events, so it polls. */
final class FileWatch {
    private static final int PERIOD_MILLIS = 400;

    private final Supplier<Optional<BoardFile>> file;
    private final Consumer<BoardFile> always;
    private final Consumer<BoardFile> changed;
    private final Consumer<BoardFile> deleted;

    /** The file's time at the last look, and when it was last reported; 0 if it was missing. */
    private long seen = -1;

    private long reported = -1;

    /**
     * @param file nothing while there is none to watch
     * @param always is called at every look
     */
    FileWatch(
            Widget owner,
            Supplier<Optional<BoardFile>> file,
            Consumer<BoardFile> always,
            Consumer<BoardFile> changed,
            Consumer<BoardFile> deleted) {
        this.file = file;
        this.always = always;
        this.changed = changed;
        this.deleted = deleted;
        poll(owner);
    }

    private void poll(Widget owner) {
        owner.getDisplay().timerExec(PERIOD_MILLIS, () -> {
            if (!owner.isDisposed()) {
                poll(owner);
                file.get().ifPresent(this::check);
            }
        });
    }

    /** A change counts once it has lasted for two looks, by when a writer has finished or the workspace has told of a move. */
    private void check(BoardFile known) {
        always.accept(known);
        long modified = known.path().toFile().lastModified();
        boolean steady = modified == seen;
        seen = modified;
        if (steady && modified != reported) {
            reported = modified;
            if (modified != known.modified()) {
                (Files.exists(known.path()) ? changed : deleted).accept(known);
            }
        }
    }
}
