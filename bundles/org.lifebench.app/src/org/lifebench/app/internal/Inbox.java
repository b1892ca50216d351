package org.lifebench.app.internal;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.swt.widgets.Display;
import org.lifebench.core.LifeException;
import org.lifebench.core.files.SafeFile;

/**
 * How a second start on a workspace hands its files to the first. It leaves a note, with a NUL after each argument, in a
 * folder of the workspace, and the first takes that away. So only someone who may write to the workspace can do it.
 */
record Inbox(Path folder) {
    private static final String SUFFIX = ".open";
    private static final int POLL_MILLIS = 300;
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    static Inbox of(Path workspace) {
        return new Inbox(workspace.resolve(".metadata/inbox"));
    }

    /** Tells whether the note was taken. */
    boolean deliver(List<String> arguments) {
        Path note = folder.resolve(UUID.randomUUID() + SUFFIX);
        try {
            Files.createDirectories(folder);
            SafeFile.writeText(note, arguments.stream().map(it -> it + "\0").collect(Collectors.joining()));
            for (long start = System.nanoTime();
                    Files.exists(note) && System.nanoTime() - start < PATIENCE.toNanos(); ) {
                Thread.sleep(POLL_MILLIS / 3);
            }
            return !Files.deleteIfExists(note);
        } catch (IOException | LifeException unwritable) {
            return false;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Hands each note's arguments to the UI thread, for as long as the display lasts. */
    void watch(Display display, Consumer<List<String>> recipient) {
        display.timerExec(POLL_MILLIS, () -> {
            watch(display, recipient);
            for (File note : Objects.requireNonNullElse(
                    folder.toFile().listFiles((_, name) -> name.endsWith(SUFFIX)), new File[0])) {
                SafeRunner.run(() -> {
                    String text = Files.readString(note.toPath());
                    Files.delete(note.toPath());
                    recipient.accept(Stream.of(text.split("\0"))
                            .filter(it -> !it.isEmpty())
                            .toList());
                });
            }
        });
    }
}
