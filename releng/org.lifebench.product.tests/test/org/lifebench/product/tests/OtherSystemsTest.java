package org.lifebench.product.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.InputSource;

/** What can be checked on Linux of the other systems' archives. The system's own programs are stood in for by scripts. */
class OtherSystemsTest {
    private static final Path MACOS = Path.of("../packaging/macos").toAbsolutePath();

    @TempDir
    Path folder;

    private Path program(String name, String lines) throws IOException {
        Path file = Files.writeString(
                Files.createDirectories(folder.resolve(name).getParent())
                        .resolve(Path.of(name).getFileName()),
                "#!/bin/sh\n" + lines);
        assertTrue(file.toFile().setExecutable(true));
        return file;
    }

    private Result startFromFinder() throws Exception {
        Path contents = Files.createDirectories(folder.resolve("My Apps/Lifebench.app/Contents"));
        Files.copy(
                Product.script(),
                Files.createDirectory(contents.resolve("Eclipse")).resolve("lifebench"));
        Path start = Files.copy(
                MACOS.resolve("MacOS/lifebench"),
                Files.createDirectory(contents.resolve("MacOS")).resolve("lifebench"));
        program("bin/uname", "echo Darwin");
        program("bin/osascript", "echo \"$*\" >'" + folder + "/dialog'");
        ProcessBuilder finder = new ProcessBuilder(start.toString());
        finder.environment().remove("JAVA_HOME");
        finder.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
        return Result.of(finder.start());
    }

    @Test
    void macOsStartsAnyJavaFrom25OnAsTheFindersOwnProcess() throws Exception {
        program(
                "jdk/bin/java",
                "[ \"$1\" = -fullversion ] && echo 'openjdk full version \"26+1\"' || echo \"$PPID $*\"");
        program("bin/java_home", "[ \"$*\" = '-F -v 25+' ] && echo '" + folder + "/jdk'");
        String call = startFromFinder().out();
        assertTrue(
                call.startsWith(ProcessHandle.current().pid() + " ") && call.contains(" -XstartOnFirstThread "), call);
    }

    @Test
    void macOsSaysInADialogWhatToInstall() throws Exception {
        program("bin/java_home", "exit 1");
        assertEquals(1, startFromFinder().status());
        assertTrue(Files.readString(folder.resolve("dialog")).contains("Install a JDK 25"));
    }

    @Test
    void thePropertyListNamesFilesThatExistAndTheNativeProcessorFirst() throws Exception {
        assertEquals("arm64", property("LSArchitecturePriority", "/string[1]"));
        assertTrue(Files.isExecutable(MACOS.resolve("MacOS").resolve(property("CFBundleExecutable", ""))));
        assertEquals(
                "icns",
                new String(
                        Files.readAllBytes(MACOS.resolve("Resources").resolve(property("CFBundleIconFile", ""))),
                        0,
                        4,
                        UTF_8));
        assertEquals("rle", property("CFBundleTypeExtensions", "/string[1]"));
    }

    private static String property(String key, String below) throws Exception {
        return query(MACOS.resolve("Info.plist"), "//key[.='" + key + "']/following-sibling::*[1]" + below);
    }

    private static String query(Path file, String path) throws Exception {
        return XPathFactory.newInstance()
                .newXPath()
                .evaluate(path, new InputSource(file.toUri().toString()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"M1+SPACE", "M1+,", "M1+H", "F11", "M2+F11"})
    void aCommandOnAKeyThatMacOsTakesHasAnotherThere(String key) throws Exception {
        Path keys = Path.of("../../bundles/org.lifebench.ui.keys/plugin.xml");
        assertEquals(
                "true",
                query(
                        keys,
                        "//key[@platform='cocoa']/@commandId = //key[not(@platform)][@sequence='" + key
                                + "']/@commandId"));
    }

    @ParameterizedTest
    @CsvSource({"25.0.3,Windows,x86_64,windows-x86_64", "26,Darwin,aarch64,macos-aarch64", "24.0.2,Windows,x86_64,''"})
    void aSuppliedJdkGoesIntoItsSystemsArchive(String version, String system, String processor, String archive)
            throws Exception {
        for (String part : List.of("bin", "conf", "legal", "lib")) {
            program("jdk/" + part + "/file", "");
        }
        Files.writeString(
                folder.resolve("jdk/release"),
                "JAVA_VERSION=\"%s\"\r\nOS_ARCH=\"%s\"\r\nOS_NAME=\"%s\"\r\n".formatted(version, processor, system));
        Result added = Result.of(new ProcessBuilder(
                        "sh",
                        "-ec",
                        ". ../tools.sh; . ../runtimes.sh; system_of \"$0/jdk\"; add_runtime \"$1\" \"$0/runtime\" \"$0/jdk\"",
                        folder.toString(),
                        archive)
                .start());
        assertEquals(
                List.of(archive, !archive.isEmpty()),
                List.of(added.out().strip(), Files.exists(folder.resolve("runtime/legal/file"))));
    }
}
