package org.lifebench.core.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** On Windows a file cannot be renamed or replaced while a virus scanner or an indexer has it open, which lasts a moment. */
final class BusyFiles {
    private static final int ATTEMPTS = 10;
    private static final Duration FIRST_PAUSE = Duration.ofMillis(5);

    interface Step {
        void take() throws IOException;
    }

    private BusyFiles() {}

    /** Tries again for about two and a half seconds, after any failure that waiting could end. */
    static void persist(Step step) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                step.take();
                return;
            } catch (FileSystemException failure) {
                boolean mayPass =
                        failure instanceof AccessDeniedException || failure.getClass() == FileSystemException.class;
                if (!mayPass || attempt == ATTEMPTS) {
                    throw failure;
                }
                LockSupport.parkNanos(FIRST_PAUSE.toNanos() << attempt - 1);
            }
        }
    }
}
