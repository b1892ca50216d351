package org.lifebench.boards;

import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;

/** What the open boards need from the program round them. Any thread may call it. */
public interface BoardHost {
    /** For files: it has no folder of rule files that belongs to another file. */
    Context context();

    /** For a board that has no file, and so no folder of its own. */
    default Context untitledContext() {
        return context();
    }

    /** For recovery files. */
    default Context recoveryContext() {
        return untitledContext();
    }

    default Budget budget() {
        return Budget.standard();
    }

    /** The most that one board's undo and timeline may take. */
    default long historyBytes() {
        return Long.MAX_VALUE;
    }

    /** Hears of each board, before its first view is attached. It must not wait. */
    default void opened(OpenBoard board) {}

    /** Hears of each fault that is no refusal. */
    void log(Throwable fault);
}
