package org.lifebench.ui.board.internal;

import org.eclipse.core.runtime.ILog;
import org.lifebench.boards.BoardHost;
import org.lifebench.boards.OpenBoard;
import org.lifebench.core.spi.Context;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.ui.settings.Setting;

/** Gives the open boards the workbench's rule folders, preferences, text editors and Error Log. */
public final class WorkbenchHost implements BoardHost {
    private static final int BITS_IN_A_MEGABYTE = 20;

    @Override
    public Context context() {
        return Contexts.quiet();
    }

    @Override
    public Context untitledContext() {
        return Contexts.withoutFile();
    }

    @Override
    public Context recoveryContext() {
        return Contexts.forArchives();
    }

    @Override
    public long historyBytes() {
        return Math.max(1, Setting.store().getLong(Setting.HISTORY_MEGABYTES.key())) << BITS_IN_A_MEGABYTE;
    }

    @Override
    public void opened(OpenBoard board) {
        new TextBufferLink(board).start();
    }

    @Override
    public void log(Throwable fault) {
        ILog.of(WorkbenchHost.class).error("A board's work failed", fault);
    }
}
