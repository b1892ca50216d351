package org.lifebench.boards;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.lifebench.boards.recovery.KeptBoard;
import org.lifebench.boards.recovery.RecoveryFolder;
import org.lifebench.core.LifeException;

/** Keeps one board's recovery file up to date. It works on that board's thread for files. */
final class RecoveryWriter {
    /** With the time that a large board takes to write, this keeps the file under 30 seconds old. */
    private static final Duration PERIOD = Duration.ofSeconds(10);

    private static final String FAILURE = "this board cannot be kept for recovery, so save it yourself";

    private final OpenBoard board;
    private final RecoveryFolder folder;
    private Optional<KeptBoard> written = Optional.empty();
    private boolean deleted;
    private volatile boolean working = true;

    RecoveryWriter(OpenBoard board, RecoveryFolder folder) {
        this.board = board;
        this.folder = folder;
    }

    void start() {
        board.inOrder(FAILURE, this::writePeriodically);
    }

    /** A change of view alone is not worth it. */
    private void writePeriodically() {
        write(KeptBoard::hasContentOf);
        board.after(PERIOD, FAILURE, this::writePeriodically);
    }

    /** With every edit that has been asked for. */
    void writeExactly() {
        board.simulation().nextFrame().join();
        write(KeptBoard::equals);
    }

    private void write(BiPredicate<KeptBoard, KeptBoard> isCurrent) {
        try {
            KeptBoard now = board.kept();
            if (!deleted && written.filter(old -> isCurrent.test(old, now)).isEmpty()) {
                folder.write(board.id(), now);
                written = Optional.of(now);
            }
            working = true;
        } catch (IOException | LifeException | RuntimeException | OutOfMemoryError failure) {
            if (working) {
                working = false;
                board.simulation().report(FAILURE, failure);
            }
        }
    }

    boolean isWorking() {
        return working;
    }

    void delete() throws IOException {
        deleted = true;
        folder.delete(board.id());
    }
}
