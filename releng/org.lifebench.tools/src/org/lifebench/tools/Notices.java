package org.lifebench.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Prints the notices for other people's jars: whose each is, its licence, and whatever notices it carries itself.
 *
 * <p>The arguments are the table of libraries, a jar of SPDX's licence texts, and the jars.
 */
public final class Notices {
    private static final Pattern NOTICE =
            Pattern.compile("(?i)(META-INF/|license/)?(licen[cs]e|notice)[^/]*|about_files/[^/]*\\.txt");

    private record Library(List<String> prefixes, String name, List<String> licences, String owner, String source) {
        static Library parse(String row) {
            String[] fields = row.split(" \\| ");
            return new Library(
                    List.of(fields[0].split(" ")), fields[1], List.of(fields[2].split(" ")), fields[3], fields[4]);
        }
    }

    private final PrintStream out = new PrintStream(System.out, false, UTF_8);
    private final Set<String> printed = new HashSet<>();

    private Notices() {}

    public static void main(String[] arguments) throws IOException {
        List<Library> libraries = Files.readAllLines(Path.of(arguments[0])).stream()
                .filter(row -> !row.startsWith("#"))
                .map(Library::parse)
                .toList();
        Map<Library, List<Path>> jars =
                new TreeMap<>(Comparator.comparing(Library::name, String.CASE_INSENSITIVE_ORDER));
        Stream.of(arguments)
                .skip(2)
                .map(Path::of)
                .filter(jar -> !jar.getFileName().toString().startsWith("org.lifebench."))
                .forEach(jar -> jars.computeIfAbsent(
                                libraries.stream()
                                        .filter(it -> it.prefixes().stream()
                                                .anyMatch(jar.getFileName().toString()::startsWith))
                                        .findFirst()
                                        .orElseThrow(() ->
                                                new IllegalArgumentException(arguments[0] + " has no row for " + jar)),
                                _ -> new ArrayList<>())
                        .add(jar));
        new Notices().print(jars, Path.of(arguments[1]));
    }

    private void print(Map<Library, List<Path>> jars, Path texts) throws IOException {
        out.println("Lifebench comes with these libraries. The full text of each licence follows the list.");
        out.println("If there is a folder called runtime, it is a Java runtime, and runtime/legal has its licences.");
        jars.forEach((library, own) -> out.printf(
                "%n%s%n  Copyright (c) %s%n  Licence: %s%n  Source: %s%n  Files: %s%n",
                library.name(),
                library.owner(),
                String.join(", ", library.licences()),
                library.source(),
                own.stream().map(it -> it.getFileName().toString()).collect(Collectors.joining(", "))));
        try (ZipFile spdx = new ZipFile(texts.toFile())) {
            for (String licence : jars.keySet().stream()
                    .flatMap(it -> it.licences().stream())
                    .distinct()
                    .sorted()
                    .toList()) {
                section(
                        licence,
                        JsonParser.parseString(read(spdx, spdx.getEntry("resources/stdlicenses/" + licence + ".json")))
                                .getAsJsonObject()
                                .get("licenseText")
                                .getAsString());
            }
        }
        for (Path jar : jars.values().stream().flatMap(List::stream).toList()) {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                for (ZipEntry entry : zip.stream()
                        .filter(it -> NOTICE.matcher(it.getName()).matches())
                        .toList()) {
                    section(entry.getName() + " of " + jar.getFileName(), read(zip, Objects.requireNonNull(entry)));
                }
            }
        }
        out.flush();
    }

    private static String read(ZipFile zip, ZipEntry entry) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    /** A text that several jars carry is printed once. */
    private void section(String title, String text) {
        if (printed.add(text.replaceAll("\\s+", ""))) {
            out.printf("%n%n===== %s =====%n%n%s%n", title, text.strip().replace("\r", ""));
        }
    }
}
