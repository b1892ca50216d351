package org.lifebench.core.files;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.lifebench.core.LifeException;

/**
 * The hidden sibling that new content is written to before it takes a file's place. Its writer holds a lock on it,
 * which the system lets go of however the process ends, so one that can be locked was left by a killed save.
 */
final class PartialFile implements AutoCloseable {
    private static final String PREFIX = ".lifebench-";
    private static final String SUFFIX = ".tmp";

    /** An empty one that is younger may be about to be locked. */
    private static final Duration TIME_TO_LOCK = Duration.ofSeconds(2);

    /** The names in use here. To open and close one of them would let go of its lock. */
    private static final Set<String> OPEN = ConcurrentHashMap.newKeySet();

    /** Each folder is listed once, so that writing many files into it takes linear time. */
    private static final Set<Path> SWEPT = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel channel;

    PartialFile(Path target) throws IOException {
        Path folder = target.getParent();
        if (SWEPT.add(folder)) {
            removeAbandoned(folder);
        }
        String name = PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()) + SUFFIX;
        path = folder.resolve(name);
        OPEN.add(name);
        // Ctrl+C ends the process without closing this.
        path.toFile().deleteOnExit();
        channel = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        tryLock(channel);
    }

    static void removeAbandoned(Path folder) {
        try (DirectoryStream<Path> partials = Files.newDirectoryStream(folder, PREFIX + "*" + SUFFIX)) {
            for (Path partial : partials) {
                String name = partial.getFileName().toString();
                if (name.matches("\\.lifebench-\\p{XDigit}+\\.tmp") && !OPEN.contains(name)) {
                    removeIfAbandoned(partial);
                }
            }
        } catch (IOException | DirectoryIteratorException unlistable) {
            // Tidying must not stop a save.
        }
    }

    private static void removeIfAbandoned(Path partial) {
        if (!Files.isRegularFile(partial, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        try (FileChannel other = FileChannel.open(partial, StandardOpenOption.WRITE)) {
            boolean begun = other.size() > 0
                    || Files.getLastModifiedTime(partial)
                            .toInstant()
                            .plus(TIME_TO_LOCK)
                            .isBefore(Instant.now());
            if (begun && tryLock(other)) {
                Files.delete(partial);
            }
        } catch (IOException notOurs) {
            // It belongs to another user, or has just been put in its place.
        }
    }

    /** Some network folders have no locks. Saving works there, and nothing is taken for abandoned. */
    private static boolean tryLock(FileChannel file) {
        try {
            // On Windows a lock keeps readers out, so it is on a byte that no file has.
            return file.tryLock(Long.MAX_VALUE - 1, 1, false) != null;
        } catch (IOException | OverlappingFileLockException unavailable) {
            return false;
        }
    }

    Path path() {
        return path;
    }

    /** Returns once the content is on the disk. */
    void fill(SafeFile.Content content) throws IOException, LifeException {
        OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
        content.writeTo(out);
        out.flush();
        channel.force(true);
    }

    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            Files.deleteIfExists(path);
            OPEN.remove(path.getFileName().toString());
        }
    }
}
