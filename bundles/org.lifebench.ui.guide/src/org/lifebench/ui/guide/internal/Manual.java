package org.lifebench.ui.guide.internal;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The pages that the README's last table lists, in its order. The build copies them into this bundle. */
record Manual(List<Chapter> chapters) {
    static Manual load() throws IOException {
        List<Chapter> chapters = new ArrayList<>();
        for (String file : new Chapter("", List.of(read("README.md").blocks().getLast()))
                .links()
                .map(Manual::fileOf)
                .distinct()
                .toList()) {
            chapters.add(read(file));
        }
        return new Manual(chapters);
    }

    private static Chapter read(String file) throws IOException {
        try (InputStream in = find(file).openStream()) {
            return Chapter.parse(file, new String(in.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    /** A page or a picture. */
    static URL find(String link) {
        return Objects.requireNonNull(Manual.class.getResource("/manual/" + fileOf(link)), "the manual has no " + link);
    }

    /** Empty for a link within its own page. */
    private static String fileOf(String link) {
        return link.replaceFirst("#.*", "").replaceFirst(".*/", "");
    }

    static String anchorOf(String link) {
        return link.replaceFirst("^[^#]*#?", "");
    }

    Optional<Chapter> target(Chapter from, String link) {
        return fileOf(link).isEmpty()
                ? Optional.of(from)
                : chapters.stream().filter(it -> it.file().equals(fileOf(link))).findFirst();
    }
}
