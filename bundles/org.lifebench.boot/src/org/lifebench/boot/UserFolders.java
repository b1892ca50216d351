package org.lifebench.boot;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where one user's files are.
 *
 * @param data the default workspace, settings and installed plug-ins
 * @param cache whatever can be made again
 */
record UserFolders(Path data, Path cache) {
    static UserFolders of(Map<String, String> environment, String system, Path userHome) {
        Optional<Path> chosen = folder(environment, "LIFEBENCH_HOME");
        if (chosen.isPresent()) {
            return new UserFolders(chosen.get(), chosen.get().resolve("cache"));
        }
        Path home = folder(environment, "HOME").orElse(userHome);
        if (system.startsWith("Windows")) {
            return new UserFolders(
                    folder(environment, "APPDATA").orElse(home).resolve("Lifebench"),
                    folder(environment, "LOCALAPPDATA").orElse(home).resolve("Lifebench/cache"));
        }
        if (system.startsWith("Mac")) {
            return new UserFolders(
                    home.resolve("Library/Application Support/Lifebench"), home.resolve("Library/Caches/Lifebench"));
        }
        return new UserFolders(
                folder(environment, "XDG_DATA_HOME")
                        .orElse(home.resolve(".local/share"))
                        .resolve("lifebench"),
                folder(environment, "XDG_CACHE_HOME")
                        .orElse(home.resolve(".cache"))
                        .resolve("lifebench"));
    }

    private static Optional<Path> folder(Map<String, String> environment, String variable) {
        String value = environment.getOrDefault(variable, "");
        return value.isEmpty() ? Optional.empty() : Optional.of(Path.of(value).toAbsolutePath());
    }

    /** The folder that the workbench has named in a file of the data folder, on the line after the version. */
    Optional<Path> noted(String file) {
        try {
            List<String> lines = Files.readAllLines(data.resolve(file));
            return lines.size() == 2 && lines.getFirst().equals("#lifebench 1")
                    ? Optional.of(Path.of(lines.getLast()))
                    : Optional.empty();
        } catch (IOException | InvalidPathException none) {
            return Optional.empty();
        }
    }
}
