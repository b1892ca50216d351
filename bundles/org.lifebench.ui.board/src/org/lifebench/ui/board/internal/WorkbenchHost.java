package org.lifebench.ui.board.internal;

import org.eclipse.core.runtime.ILog;
import org.lifebench.boards.BoardHost;
import org.lifebench.boards.OpenBoard;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.ui.settings.Setting;

/** Gives the open boards the workbench's rule folders, preferences, text editors and Error Log. */
public final class WorkbenchHost implements BoardHost {
    private static final int BITS_IN_A_MEGABYTE = 20;

    /** From now on, the standard budget follows its preference. */
    public WorkbenchHost() {
        Setting.store().addPropertyChangeListener(_ -> limitMemory());
        limitMemory();
    }

    public static long mostMegabytes() {
        return Budget.standard().limit() >> BITS_IN_A_MEGABYTE;
    }

    private static void limitMemory() {
        long megabytes = Setting.MEMORY_MEGABYTES.number();
        Budget.standard().resize(megabytes > 0 ? megabytes << BITS_IN_A_MEGABYTE : Long.MAX_VALUE);
    }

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
        board.simulation().changeSpeed(speed -> speed.withBase(Setting.STEP_BASE.number()));
        new TextBufferLink(board).start();
    }

    @Override
    public void log(Throwable fault) {
        ILog.of(WorkbenchHost.class).error("A board's work failed", fault);
    }
}
