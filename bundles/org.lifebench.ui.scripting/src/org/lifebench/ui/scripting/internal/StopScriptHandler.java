package org.lifebench.ui.scripting.internal;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Stop Script, which is grey while none runs. */
@NonNullByDefault({})
public final class StopScriptHandler extends AbstractHandler {
    @Override
    public void setEnabled(Object context) {
        setBaseEnabled(Scripts.isRunning());
    }

    @Override
    public Object execute(ExecutionEvent event) {
        Scripts.stop();
        return null;
    }
}
