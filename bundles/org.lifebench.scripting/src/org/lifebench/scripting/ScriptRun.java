package org.lifebench.scripting;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.lifebench.core.LifeException;
import org.lifebench.core.files.TextFiles;
import org.lifebench.core.spi.CancelledException;
import org.lifebench.scripting.internal.functions.Session;
import org.lifebench.scripting.internal.functions.Stopping;
import org.lifebench.scripting.internal.languages.Interpreter;

/**
 * One run of one script, on the caller's thread. However it ends, what it has done to each board stays, as one step of undo.
 */
public final class ScriptRun {
    private interface Work {
        void run(Session session) throws LifeException;
    }

    private final ScriptHost host;
    private final Stopping stopping;

    /** @param stoppable whether {@link #stop} must end a Lua loop that calls none of Golly's functions. That slows such loops down. */
    public ScriptRun(ScriptHost host, boolean stoppable) {
        this.host = host;
        this.stopping = new Stopping(stoppable);
    }

    public ScriptResult run(Path file) {
        return within(String.valueOf(file.getFileName()), session -> runFile(session, file));
    }

    /** Runs a typed line, and prints its value. */
    public ScriptResult evaluate(ScriptPrompt prompt, String line) {
        return within(
                "Console Line", session -> prompt.interpreter(host.settings()).evaluate(line, session));
    }

    /** Any thread may call it. The script gets a few seconds to tidy up. */
    public void stop() {
        stopping.request();
    }

    private void runFile(Session session, Path named) throws LifeException {
        Path file = named.toAbsolutePath().normalize();
        Language language =
                Language.of(file).orElseThrow(() -> new LifeException(named + ": a script's name ends in .lua or .py"));
        String source;
        try {
            source = TextFiles.read(file);
        } catch (IOException failure) {
            throw new LifeException(named + ": " + LifeException.describe(failure), failure);
        }
        Path outer = session.changeFolder(Objects.requireNonNull(file.getParent()));
        try (Interpreter interpreter = Interpreter.start(language, host.settings())) {
            interpreter.run(file, source, session);
        } finally {
            session.changeFolder(outer);
        }
    }

    private ScriptResult within(String label, Work work) {
        try (Session session = new Session(host, label, stopping, this::runFile)) {
            work.run(session);
            return session.result();
        } catch (LifeException failure) {
            return failure instanceof CancelledException
                    ? new ScriptResult(ScriptResult.Ending.STOPPED, "")
                    : new ScriptResult(ScriptResult.Ending.FAILED, LifeException.describe(failure));
        }
    }
}
