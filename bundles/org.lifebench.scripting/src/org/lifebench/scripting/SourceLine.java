package org.lifebench.scripting;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;

/**
 * A place in a script that a line of output names.
 *
 * @param start where its name starts in that line
 */
public record SourceLine(Path file, int number, int start, int length) {
    private static final java.util.regex.Pattern PLACE =
            java.util.regex.Pattern.compile("\\s*(?:called from )?((.{1,1000}?\\.(?i:lua|py)):(\\d{1,9}))\\b");

    public static Optional<SourceLine> in(String line) {
        Matcher place = PLACE.matcher(line);
        return place.lookingAt() && new File(place.group(2)).isFile()
                ? Optional.of(new SourceLine(
                        Path.of(place.group(2)),
                        Integer.parseInt(place.group(3)),
                        place.start(1),
                        place.group(1).length()))
                : Optional.empty();
    }
}
