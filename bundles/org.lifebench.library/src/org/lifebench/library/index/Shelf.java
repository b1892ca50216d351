package org.lifebench.library.index;

import java.nio.file.Path;
import java.util.Objects;

/** A folder, with all below it, or a zip archive. */
public record Shelf(String name, Path path) {
    public static Shelf of(Path path) {
        return new Shelf(Objects.toString(path.getFileName(), path.toString()), path);
    }
}
