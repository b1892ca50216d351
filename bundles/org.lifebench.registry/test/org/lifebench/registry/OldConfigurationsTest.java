package org.lifebench.registry;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OldConfigurationsTest {
    @Test
    void anUnusedAreaGoesAndThePreferencesThatItLinksToStay(@TempDir Path folder) throws IOException {
        Path preference = Files.createFile(
                Files.createDirectory(folder.resolve("settings")).resolve("a.prefs"));
        Path old = Files.createDirectories(folder.resolve("areas/old"));
        Path recent = Files.createDirectories(folder.resolve("areas/recent"));
        Files.createSymbolicLink(old.resolve(".settings"), preference.getParent());
        Files.setLastModifiedTime(old, FileTime.from(Instant.now().minus(Duration.ofDays(31))));

        OldConfigurations.removeFrom(old.getParent().toFile());
        assertEquals(
                List.of(false, true, true),
                Stream.of(old, recent, preference).map(Files::exists).toList());
    }
}
