package org.lifebench.ui.library.internal;

import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Widget;
import org.lifebench.library.index.Library;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.ui.jobs.UiThread;

/** Keeps a library up to date for as long as a widget lives. */
final class Indexer extends Job {
    private static final long LEAST_PAUSE_MILLIS = 1000;

    /** Looking for changes takes at most one part in so many of a core. */
    private static final int IDLE_SHARE = 30;

    final Library library;
    private volatile boolean wanted = true;

    /** @param listener is told on the UI thread that there is a new index */
    Indexer(Widget owner, Runnable listener) {
        super("Indexing patterns");
        Executor uiThread = UiThread.whileAlive(owner);
        library = new Library(
                Library.collections(Contexts.catalog()), Contexts.quiet(), () -> uiThread.execute(listener));
        setSystem(true);
        setPriority(DECORATE);
        owner.addListener(SWT.Dispose, _ -> {
            wanted = false;
            cancel();
        });
    }

    @Override
    public boolean shouldSchedule() {
        return wanted;
    }

    @Override
    protected IStatus run(@Nullable IProgressMonitor monitor) {
        long start = System.nanoTime();
        Library.Index before = library.index();
        boolean more = library.update(Shelves.all(), IProgressMonitor.nullSafe(monitor)::isCanceled);
        long idleMillis = library.index() == before ? TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) : 0;
        schedule(more ? 0 : Math.max(LEAST_PAUSE_MILLIS, IDLE_SHARE * idleMillis));
        return Status.OK_STATUS;
    }
}
