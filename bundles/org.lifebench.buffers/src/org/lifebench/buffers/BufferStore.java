package org.lifebench.buffers;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;

/** Keeps buffers between starts. Contributed to {@code org.lifebench.buffers.buffers}; called by one thread at a time. */
public interface BufferStore {
    /** @param folder the user's, for a store that wants one */
    Optional<Buffer> load(int number, Path folder, Context context) throws IOException, LifeException;

    /** Nothing empties the buffer. */
    void save(int number, Optional<Buffer> buffer, Path folder, Context context) throws IOException, LifeException;
}
