package org.lifebench.cli.internal;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/**
 * The streams of one command. Only results go to {@code out}.
 *
 * @param interactive whether a person is watching {@code err}
 */
public record Terminal(InputStream in, OutputStream out, PrintStream err, boolean interactive) {
    static Terminal standard() {
        Console console = System.console();
        return new Terminal(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                System.err,
                console != null && console.isTerminal());
    }

    /** @throws UncheckedIOException if the reader has gone or the disk is full, which ends the command */
    void print(String line) {
        try {
            out.write((line + "\n").getBytes(StandardCharsets.UTF_8));
            out.flush();
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot write the results: " + failure.getMessage(), failure);
        }
    }

    void complain(String message) {
        err.println("lifebench: " + message);
    }
}
