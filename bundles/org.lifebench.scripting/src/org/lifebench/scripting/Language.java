package org.lifebench.scripting;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A language that scripts are written in. */
public enum Language {
    LUA("Lua", "lua"),
    PYTHON("Python", "py");

    private static final java.util.regex.Pattern IMPORT =
            java.util.regex.Pattern.compile("(?m)^\\s*(import\\s+\\w|from\\s+[\\w.]+\\s+import\\b)");

    private final String label;
    private final String extension;

    Language(String label, String extension) {
        this.label = label;
        this.extension = extension;
    }

    public String label() {
        return label;
    }

    public String extension() {
        return extension;
    }

    /** By its name; nothing if it is no script. */
    public static Optional<Language> of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(it -> name.endsWith("." + it.extension))
                .findFirst();
    }

    /** A Python script can do nothing until it has imported something, and Lua has no such statement. */
    public static Language ofSource(String source) {
        return IMPORT.matcher(source).find() ? PYTHON : LUA;
    }
}
