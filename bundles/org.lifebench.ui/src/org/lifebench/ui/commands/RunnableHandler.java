package org.lifebench.ui.commands;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.Nullable;

/** A handler that needs nothing from its event. */
public final class RunnableHandler extends AbstractHandler {
    private final Runnable work;

    public RunnableHandler(Runnable work) {
        this.work = work;
    }

    @Override
    public @Nullable Object execute(@Nullable ExecutionEvent event) {
        work.run();
        return null;
    }
}
