package org.lifebench.core.files;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class BusyFilesTest {
    @Test
    void aBusyFileIsTriedAgainButAMissingOneIsNot() throws IOException {
        Deque<IOException> failures = new ArrayDeque<>(
                List.of(new AccessDeniedException("a"), new FileSystemException("a", "b", "used by another process")));
        BusyFiles.Step step = () -> {
            if (!failures.isEmpty()) {
                throw failures.remove();
            }
        };
        BusyFiles.persist(step);
        assertTrue(failures.isEmpty());
        failures.add(new NoSuchFileException("a"));
        assertThrows(NoSuchFileException.class, () -> BusyFiles.persist(step));
    }
}
