package org.lifebench.ui.board.internal;

import java.nio.file.Files;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.swt.widgets.Widget;

/** Notices when another program changes or deletes a board's file. Files outside the workspace send no events, so it polls. */
final class FileWatch {
    private static final int PERIOD_MILLIS = 1500;

    private final Supplier<Optional<BoardFile>> file;
    private final Runnable changed;
    private final Runnable deleted;

    /** The file's time when it was last reported; 0 if it was missing. */
    private long reported = -1;

    /** @param file nothing while there is none to watch */
    FileWatch(Widget owner, Supplier<Optional<BoardFile>> file, Runnable changed, Runnable deleted) {
        this.file = file;
        this.changed = changed;
        this.deleted = deleted;
        poll(owner);
    }

    private void poll(Widget owner) {
        if (!owner.isDisposed()) {
            check();
            owner.getDisplay().timerExec(PERIOD_MILLIS, () -> poll(owner));
        }
    }

    private void check() {
        file.get().ifPresent(known -> {
            long modified = known.path().toFile().lastModified();
            boolean news = modified != known.modified() && modified != reported;
            reported = modified;
            if (news) {
                (Files.exists(known.path()) ? changed : deleted).run();
            }
        });
    }
}
