package org.lifebench.core.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** A new folder, which goes with all that is in it. */
public record TemporaryFolder(Path path) implements AutoCloseable {
    public static TemporaryFolder create() throws IOException {
        return new TemporaryFolder(Files.createTempDirectory("lifebench"));
    }

    @Override
    public void close() {
        FileUtils.deleteQuietly(path.toFile());
    }
}
