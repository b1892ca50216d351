package org.lifebench.scripting.internal.languages;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lifebench.core.LifeException;
import org.lifebench.core.files.TemporaryFolder;
import org.lifebench.core.spi.CancelledException;
import org.lifebench.scripting.Language;
import org.lifebench.scripting.ScriptSettings;
import org.lifebench.scripting.internal.functions.Functions;
import org.lifebench.scripting.internal.functions.Session;
import org.lifebench.scripting.internal.functions.Several;
import org.lifebench.scripting.internal.functions.Stopping;

/** The user's Python as a child process, which runs {@code bridge.py} and calls the functions over a pipe. */
final class PythonInterpreter implements Interpreter {
    private static final Duration POLL = Duration.ofMillis(200);
    private static final Duration EXIT_PATIENCE = Duration.ofSeconds(2);

    private final Map<String, Functions.Function> functions = new HashMap<>();
    private final ScriptSettings settings;
    private final TemporaryFolder folder;
    private final Process process;
    private final PythonPipe pipe;
    private final Thread errorReader;
    private volatile Consumer<String> errors = _ -> {};

    PythonInterpreter(ScriptSettings settings) throws IOException, LifeException {
        String python = PythonFinder.find(settings);
        this.settings = settings;
        Stream.of(Functions.GOLLY, Functions.LIFEBENCH)
                .flatMap(it -> it.all().stream())
                .forEach(it -> functions.put(it.name(), it));
        folder = TemporaryFolder.create();
        try {
            Path bridge = Files.writeString(folder.path().resolve("bridge.py"), Interpreter.resource("bridge.py"));
            // Golly's folder and the user's projects are no place for compiled modules.
            process = new ProcessBuilder(python, "-B", bridge.toString()).start();
        } catch (IOException failure) {
            folder.close();
            throw failure;
        }
        pipe = new PythonPipe(process);
        errorReader =
                Thread.ofPlatform().daemon().name("Lifebench Python errors").unstarted(this::copyErrors);
    }

    /** What C code and other programs print. */
    private void copyErrors() {
        try (Stream<String> lines = process.errorReader().lines()) {
            lines.forEach(line -> errors.accept(line + "\n"));
        } catch (UncheckedIOException closed) {
            // The process has been ended, and has no more to say.
        }
    }

    @Override
    public void run(Path file, String source, Session session) throws LifeException {
        execute(source, file.toString(), session);
    }

    @Override
    public void evaluate(String line, Session session) throws LifeException {
        execute(line, "", session);
    }

    private void execute(String source, String file, Session session) throws LifeException {
        errors = session.host().output()::printError;
        if (errorReader.getState() == Thread.State.NEW) {
            errorReader.start();
        }
        Thread watcher = Thread.ofVirtual().start(() -> watch(session.stopping()));
        try {
            pipe.send(
                    source,
                    file,
                    session.folder().toString(),
                    settings.libraries(Language.PYTHON).map(Path::toString).orElse(""),
                    names(Functions.GOLLY),
                    names(Functions.LIFEBENCH));
            serve(session);
        } catch (IOException gone) {
            if (!session.stopping().wasRequested()) {
                throw new LifeException(
                        (file.isEmpty() ? "" : file + ": ") + "Python ended before the script did", gone);
            }
        } finally {
            watcher.interrupt();
        }
    }

    private static List<String> names(Functions module) {
        return module.all().stream().map(Functions.Function::name).toList();
    }

    /** After a call that was not waited for has failed, all are skipped until one is waited for, which gets that failure. */
    private void serve(Session session) throws IOException, LifeException {
        List<Object> failure = List.of();
        for (long sinceReply = 0; ; sinceReply++) {
            List<Object> message = pipe.receive();
            String name = (String) message.get(1);
            List<Object> arguments = message.subList(2, message.size());
            if (name.equals(":end")) {
                if (arguments.getFirst() instanceof String error) {
                    throw new LifeException(error);
                }
                return;
            }
            Object result = Several.NONE;
            try {
                result = failure.isEmpty() ? call(name, arguments, session) : result;
            } catch (CancelledException ending) {
                session.resume();
                failure = List.of("abort", Session.ABORT, sinceReply);
            } catch (LifeException refusal) {
                failure = List.of("error", LifeException.describe(refusal), sinceReply);
            }
            if (message.getFirst().equals(true)) {
                pipe.send(
                        !failure.isEmpty()
                                ? failure.toArray()
                                : result instanceof Several(List<Object> values)
                                        ? new Object[] {"values", values}
                                        : new Object[] {"value", result});
                failure = List.of();
                sinceReply = -1;
            }
        }
    }

    private Object call(String name, List<Object> arguments, Session session) throws LifeException {
        switch (name) {
            case ":out" -> session.host().output().print((String) arguments.getFirst());
            case ":err" -> session.host().output().printError((String) arguments.getFirst());
            case ":interrupted" -> session.resume();
            case ":wait" -> {}
            default -> {
                return functions.get(name).call(session, arguments);
            }
        }
        return Several.NONE;
    }

    /** A script that calls nothing gets a signal, so that it can close its files, and then it is killed. */
    private void watch(Stopping stopping) {
        try {
            boolean unheard = false;
            while (!stopping.isOverdue()) {
                Thread.sleep(POLL);
                if (unheard && stopping.isCancelled()) {
                    process.toHandle().destroy();
                }
                unheard = !unheard && stopping.isCancelled();
            }
            kill();
        } catch (InterruptedException ended) {
            // The script has ended by itself.
        }
    }

    private void kill() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.toHandle().destroyForcibly();
    }

    @Override
    public boolean isAlive() {
        return process.isAlive();
    }

    /** At the end of its input Python exits as usual, and writes out the files that the script has left open. */
    @Override
    public void close() {
        try {
            pipe.close();
            process.waitFor(EXIT_PATIENCE);
            if (errorReader.isAlive()) {
                errorReader.join(POLL);
            }
        } catch (IOException gone) {
            // It has exited already.
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } finally {
            process.destroyForcibly();
            folder.close();
        }
    }
}
