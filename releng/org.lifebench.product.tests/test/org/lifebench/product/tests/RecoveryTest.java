package org.lifebench.product.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Boards and buffers outlast the process, however that ends. */
@EnabledOnOs(OS.LINUX)
class RecoveryTest {
    @TempDir
    Path folder;

    private Process workbench;

    private Path metadata(String path) {
        return folder.resolve(Product.HOME).resolve("workspace/.metadata").resolve(path);
    }

    /** A board's recovery file is written once it has loaded, and again after each change. */
    private List<Long> recoveryTimes() throws IOException {
        Path recovery = metadata(".plugins/org.lifebench.ui.board/recovery");
        try (Stream<Path> files = Files.exists(recovery) ? Files.list(recovery) : Stream.empty()) {
            return files.filter(it -> it.toString().endsWith(".zip"))
                    .map(it -> it.toFile().lastModified())
                    .toList();
        }
    }

    private void start(int boards, String... arguments) throws Exception {
        long began = System.currentTimeMillis();
        workbench = Product.command(folder, arguments)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        await(
                "the boards",
                () -> recoveryTimes().stream().filter(time -> time > began).count() == boards);
        focus("^Lifebench");
    }

    private static void await(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(90);
        while (!condition.call()) {
            assertTrue(System.nanoTime() < deadline, "timed out waiting for " + what);
            Thread.sleep(100);
        }
    }

    private static void xdotool(String words) throws Exception {
        assertEquals(
                0,
                new ProcessBuilder(("timeout 30 xdotool " + words).split(" "))
                        .start()
                        .waitFor(),
                words);
    }

    private static void focus(String title) throws Exception {
        xdotool("search --sync --onlyvisible --name " + title + " windowfocus --sync sleep 2");
    }

    private void exit() throws Exception {
        xdotool("key --delay 100 ctrl+q");
        assertTrue(workbench.waitFor(60, TimeUnit.SECONDS), "the exit asked a question");
    }

    @AfterEach
    void kill() throws Exception {
        List<ProcessHandle> processes = Stream.concat(Stream.of(workbench.toHandle()), workbench.descendants())
                .toList();
        processes.forEach(ProcessHandle::destroyForcibly);
        await(
                "the window to go",
                () -> new ProcessBuilder("xdotool", "search", "--name", "^Lifebench")
                                .start()
                                .waitFor()
                        != 0);
    }

    @Test
    void anUntitledBoardAndAChangedFileComeBackAfterAKillAndAnExit() throws Exception {
        Path box = Files.write(folder.resolve("row.box"), new byte[] {3, 0, 1, 0, (byte) 0b1010_0000});
        Path file = Files.writeString(folder.resolve("a.rle"), "x = 1, y = 1, rule = B3/S23\no!\n");
        start(1, box.toString());
        long first = recoveryTimes().getFirst();
        xdotool("key --delay 100 a Delete k F8 p");
        long edited = System.currentTimeMillis();
        await("a recovery file", () -> recoveryTimes().getFirst() > Math.max(first, edited + 200));
        kill();

        start(2, file.toString());
        xdotool("key --delay 100 Down p");
        exit();
        assertEquals("x = 1, y = 1, rule = B3/S23\no!\n", Files.readString(file));

        start(2);
        xdotool("key --delay 100 ctrl+s");
        await("the file's change", () -> Files.readString(file).endsWith("\no$obo!\n"));
        xdotool("key --delay 1000 ctrl+w ctrl+s");
        focus("^Save.Board.As$");
        xdotool("key ctrl+l ctrl+a type --delay 20 " + folder.resolve("untitled.rle"));
        xdotool("sleep 0.5 key Return");
        await("the untitled board", () -> Files.exists(folder.resolve("untitled.rle")));
        assertTrue(Files.readString(folder.resolve("untitled.rle")).endsWith("\nobo!\n"));
        assertFalse(Files.exists(metadata(".log"))
                && Files.readString(metadata(".log")).matches("(?s).*!ENTRY \\S+ 4 .*"));
    }

    @Test
    void aSecondStartHandsOverItsFile() throws Exception {
        start(1, Files.writeString(folder.resolve("a.rle"), "o!").toString());
        Process second = Product.command(
                        folder,
                        Files.writeString(folder.resolve("b.rle"), "2o!").toString())
                .start();
        assertEquals(0, Result.of(second).status());
        await("the second board", () -> recoveryTimes().size() == 2);
    }

    @Test
    void aKillDuringASaveLeavesTheFileWhole() throws Exception {
        String content = "x = 4000, y = 4000, rule = B3/S23\n" + ("ob".repeat(2000) + "$\n").repeat(4000) + "!\n";
        Path file = Files.writeString(folder.resolve("a.rle"), content);
        start(1, file.toString());
        xdotool("key --delay 200 F8 space ctrl+s");
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
        while (folder.toFile().list((_, name) -> name.endsWith(".tmp")).length == 0) {
            assertTrue(System.nanoTime() < deadline, "the save did not start");
            Thread.sleep(1);
        }
        kill();
        assertTrue(Files.readString(file).equals(content), "the file has changed");
    }
}
