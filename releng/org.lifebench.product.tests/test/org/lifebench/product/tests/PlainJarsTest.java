package org.lifebench.product.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The program in docs/java.md, on the jars that the page names. */
class PlainJarsTest {
    private static final Path PAGE = Path.of("../../docs/java.md");

    @TempDir
    Path folder;

    private final List<Path> jars = new ArrayList<>();

    @BeforeEach
    void copyFromThePage() throws IOException {
        String page = Files.readString(PAGE);
        Files.writeString(folder.resolve("Identify.java"), page.split("```(java)?\n")[1]);
        Files.writeString(folder.resolve("glider.cells"), ".O\n..O\nOOO\n");
        for (Matcher name = Pattern.compile("`([\\w.-]+_\\*\\.jar)`").matcher(page); name.find(); ) {
            try (DirectoryStream<Path> found =
                    Files.newDirectoryStream(Product.script().resolveSibling("plugins"), name.group(1))) {
                jars.add(found.iterator().next());
            }
        }
    }

    private void assertIdentifiesOn(List<Path> classPath) throws Exception {
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
                        "Identify.java",
                        "glider.cells")
                .directory(folder.toFile())
                .start();
        assertEquals(
                new Result(0, "5 cells at generation 100: spaceship, period 4, c/4 diagonal, heading south-east\n", ""),
                Result.of(java));
    }

    @Test
    void itRunsOnTheSeparateJars() throws Exception {
        assertIdentifiesOn(jars);
    }

    @Test
    void itRunsOnOneMergedJar() throws Exception {
        Path merged = folder.resolve("all in one.jar");
        try (FileSystem all = FileSystems.newFileSystem(merged, Map.of("create", "true"))) {
            for (Path jar : jars) {
                try (FileSystem one = FileSystems.newFileSystem(jar);
                        Stream<Path> files = Files.walk(one.getPath("/"))) {
                    for (Path file : files.filter(Files::isRegularFile).toList()) {
                        Path copy = all.getPath(file.toString());
                        Files.createDirectories(copy.getParent());
                        Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
                    }
                }
            }
        }
        assertIdentifiesOn(List.of(merged));
    }
}
