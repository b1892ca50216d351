package org.lifebench.product.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only the built product can show: its start script, its boot jar, and Equinox. */
class ProductTest {
    private record Result(int status, String out, String err) {}

    @TempDir
    Path home;

    private Process start(String... arguments) throws IOException {
        ProcessBuilder builder = Product.command(home, arguments);
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        return builder.start();
    }

    private static Result finish(Process process) throws Exception {
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Result(process.waitFor(), out, err);
    }

    @Test
    void theVectorEngineIsThereAndSeveralFirstStartsMayOverlap() throws Exception {
        Files.writeString(home.resolve("-data"), "bo$2bo$3o!");
        List<Process> processes = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            processes.add(start("run", "-g", "4", "--engine", "vector", "-o", "-", "--", "-data"));
        }
        for (Process process : processes) {
            assertEquals(
                    new Result(0, "#CXRLE Pos=1,1 Gen=4\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n", ""),
                    finish(process));
        }
    }

    @Test
    void failuresReachTheShell() throws Exception {
        assertEquals(
                new Result(1, "", "lifebench: absent.rle: no such file or folder\n"),
                finish(start("run", "-g", "1", "absent.rle")));
        assertEquals(2, finish(start("rnu")).status());
        assertTrue(finish(start()).err().contains("no display"));
    }

    @Test
    void theDeepestMacrocellFileRuns() throws Exception {
        StringBuilder file = new StringBuilder("[M2]\n***$\n");
        for (int level = 4; level <= 10_000; level++) {
            file.append(level + " " + (level - 3) + " 0 0 0\n");
        }
        Files.writeString(home.resolve("deep.mc"), file);
        Result result = finish(start("run", "-g", "2", "deep.mc", "-o", "out.mc", "--memory", "64m"));
        assertEquals(List.of(0, ""), List.of(result.status(), result.err()));
        assertTrue(result.out().contains("population 3, 3 x 1"), result.out());
    }
}
