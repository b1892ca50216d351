package org.lifebench.core.files;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.lifebench.core.LifeException;

/**
 * A folder with a {@code lifebench.properties}, which holds {@code version} and {@code rule}. Its rule files are at its top
 * or in {@code rules}.
 */
public record Project(Path folder) {
    public static final String SETTINGS = "lifebench.properties";
    public static final String LIFE = "B3/S23";

    private static final String VERSION = "1";

    /** The nearest that holds the file or folder. */
    public static Optional<Project> around(Path path) {
        for (Path folder = path.toAbsolutePath().normalize(); folder != null; folder = folder.getParent()) {
            if (Files.isRegularFile(folder.resolve(SETTINGS))) {
                return Optional.of(new Project(folder));
            }
        }
        return Optional.empty();
    }

    public List<Path> ruleFolders() {
        return List.of(folder, folder.resolve("rules"));
    }

    /** For new patterns, and for files that state no rule. */
    public String defaultRule() throws LifeException {
        Properties settings = new Properties();
        try {
            settings.load(new StringReader(TextFiles.read(folder.resolve(SETTINGS))));
        } catch (NoSuchFileException none) {
            return LIFE;
        } catch (IOException | IllegalArgumentException failure) {
            throw new LifeException(
                    "the project's " + SETTINGS + " cannot be read: " + LifeException.describe(failure), failure);
        }
        if (!settings.getProperty("version", VERSION).strip().equals(VERSION)) {
            throw new LifeException("the project's " + SETTINGS + " is from a later Lifebench");
        }
        return settings.getProperty("rule", LIFE).strip();
    }

    /** The other lines of the settings stay as they are. */
    public void setDefaultRule(String rule) throws LifeException {
        defaultRule();
        Path file = folder.resolve(SETTINGS);
        try {
            String text = Files.exists(file)
                    ? TextFiles.read(file)
                    : "version = " + VERSION + "\n# For new patterns, and for files that state no rule.\n";
            SafeFile.writeText(
                    file,
                    text.replaceAll("(?m)^[ \\t]*rule[ \\t]*[=:].*\\R?", "").stripTrailing() + "\nrule = "
                            + rule.strip().replace("\\", "\\\\") + "\n");
        } catch (IOException failure) {
            throw new LifeException(file + " cannot be read: " + LifeException.describe(failure), failure);
        }
    }
}
