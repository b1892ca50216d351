package org.lifebench.ui.jobs;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ui.PlatformUI;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.CancelledException;

/** Work that the user must wait for. It is done on another thread, so that the window is still painted. */
public final class BusyCursor {
    private BusyCursor() {}

    /** Any failure becomes a refusal, and a fault is logged too. */
    public static <T> T call(String name, Callable<T> work) throws LifeException {
        List<T> result = new ArrayList<>();
        try {
            PlatformUI.getWorkbench().getProgressService().busyCursorWhile(monitor -> {
                monitor.beginTask(name, IProgressMonitor.UNKNOWN);
                try {
                    result.add(work.call());
                } catch (Exception | Error failure) {
                    throw new InvocationTargetException(failure);
                }
            });
            return result.getFirst();
        } catch (InvocationTargetException failed) {
            Throwable cause = failed.getTargetException();
            if (cause instanceof RuntimeException || cause instanceof Error) {
                ILog.of(BusyCursor.class).error(name + " failed", cause);
            }
            throw cause instanceof LifeException refusal
                    ? refusal
                    : new LifeException(LifeException.describe(cause), cause);
        } catch (InterruptedException cancelled) {
            throw new CancelledException();
        }
    }
}
