package org.lifebench.core.files;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;
import org.lifebench.core.LifeException;

/** Replaces a file so that a crash, a full disk or a failing writer leaves either the old content or the new. */
public final class SafeFile {
    /** Writes the new content, and leaves the stream open. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException, LifeException;
    }

    private SafeFile() {}

    /** A symbolic link stays a link, and the file keeps its permissions. A read-only file is refused. */
    public static void replace(Path file, Content content) throws IOException, LifeException {
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
            // A device or a pipe: renaming over it would destroy it.
            try (OutputStream out = Files.newOutputStream(file)) {
                content.writeTo(out);
            }
            return;
        }
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        if (exists && !Files.isWritable(target)) {
            throw new LifeException("the file is read-only");
        }
        Path sibling = target.resolveSibling(
                ".lifebench-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        // Ctrl+C ends the process without running the finally block.
        sibling.toFile().deleteOnExit();
        try {
            try (FileChannel channel =
                    FileChannel.open(sibling, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (exists
                        && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                    Files.setPosixFilePermissions(sibling, Files.getPosixFilePermissions(target));
                }
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            Files.move(sibling, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(sibling);
        }
    }

    /** As UTF-8. A failure names the file. */
    public static void writeText(Path file, String text) throws LifeException {
        try {
            replace(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
        } catch (IOException | LifeException failure) {
            throw new LifeException(file + " was not written: " + LifeException.describe(failure), failure);
        }
    }
}
