package org.lifebench.boot;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The bundles that the user has installed. The plugins bundle writes their list. */
final class UserBundles {
    private UserBundles() {}

    /** As lines for Equinox, less those whose jar has gone. An extra is taken from the product, so that it is upgraded with that. */
    static List<String> lines(Path folder, Path product) throws IOException {
        Path list = folder.resolve("bundles.info");
        Set<String> lines = new LinkedHashSet<>();
        for (String line : Files.exists(list)
                ? new String(Files.readAllBytes(list), StandardCharsets.UTF_8)
                        .lines()
                        .toList()
                : List.<String>of()) {
            if (Configuration.isBundle(line)) {
                String[] fields = line.split(",");
                Path shelf = product.resolve("extras/plugins");
                String prefix = fields[0] + "_";
                Optional<String> shipped = Stream.of(
                                Objects.requireNonNullElse(shelf.toFile().list(), new String[0]))
                        .filter(name -> name.startsWith(prefix) && name.endsWith(".jar"))
                        .findFirst();
                String version = shipped.map(name -> name.substring(prefix.length(), name.lastIndexOf('.')))
                        .orElse(fields[1]);
                Path jar = shipped.map(shelf::resolve).orElse(folder.resolve(fields[2]));
                if (Files.isRegularFile(jar)) {
                    lines.add(String.join(
                            ",", fields[0], version, jar.toUri().toString().replace(",", "%2C"), "4,false"));
                }
            }
        }
        return List.copyOf(lines);
    }
}
