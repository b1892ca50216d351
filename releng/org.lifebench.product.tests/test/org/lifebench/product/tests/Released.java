package org.lifebench.product.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Properties;
import java.util.UUID;
import java.util.stream.Stream;

/** What the first release made, from the folder {@code released}. */
final class Released {
    static final Path FOLDER = Path.of("released").toAbsolutePath();

    /** Where the user's folder was when the release wrote it. */
    private static final String FIRST_PLACE = "/lifebench-user";

    private Released() {}

    static String jar(String name) {
        return FOLDER.resolve("jars/" + name + ".jar").toString();
    }

    /** Copies the user's folder, and changes only the paths in it and what is derived from them. */
    static void copyUserTo(Path folder) throws IOException {
        Path user = FOLDER.resolve("user");
        try (Stream<Path> files = Files.walk(user)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = folder.resolve(user.relativize(file).toString().replaceFirst("^home", Product.HOME));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
                move(copy, folder);
            }
        }
        Path recovery = folder.resolve("workspace/.metadata/.plugins/org.lifebench.ui.board/recovery");
        Path changed = folder.resolve("changed.rle");
        Path archive = Files.move(
                recovery.resolve(recoveryName(FIRST_PLACE + "/changed.rle")),
                recovery.resolve(recoveryName(changed.toString())));
        try (FileSystem zip = FileSystems.newFileSystem(archive)) {
            move(zip.getPath("facts.properties"), folder);
            Properties facts = new Properties();
            facts.load(new StringReader(Files.readString(zip.getPath("facts.properties"))));
            Files.setLastModifiedTime(changed, FileTime.fromMillis(Long.parseLong(facts.getProperty("modified"))));
        }
    }

    private static void move(Path file, Path folder) throws IOException {
        Files.writeString(file, Files.readString(file, ISO_8859_1).replace(FIRST_PLACE, folder.toString()), ISO_8859_1);
    }

    private static String recoveryName(String file) {
        return UUID.nameUUIDFromBytes(file.getBytes(UTF_8)) + ".zip";
    }
}
