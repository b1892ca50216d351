package org.lifebench.scripting;

import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.core.LifeException;
import org.lifebench.scripting.internal.languages.Interpreter;

/** An interpreter that keeps its variables from one typed line to the next. */
public final class ScriptPrompt implements AutoCloseable {
    private final Language language;
    private @Nullable Interpreter interpreter;

    public ScriptPrompt(Language language) {
        this.language = language;
    }

    synchronized Interpreter interpreter(ScriptSettings settings) throws LifeException {
        if (interpreter instanceof Interpreter running && running.isAlive()) {
            return running;
        }
        close();
        Interpreter started = Interpreter.start(language, settings);
        interpreter = started;
        return started;
    }

    @Override
    public synchronized void close() {
        if (interpreter instanceof Interpreter running) {
            running.close();
        }
        interpreter = null;
    }
}
