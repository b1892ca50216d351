package org.lifebench.boot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowsArgumentsTest {
    private final List<String> warnings = new ArrayList<>();

    private List<String> words(String line, String shellLine) throws Invocation.UsageException {
        return new WindowsArguments(line, shellLine, warnings::add).words();
    }

    @Test
    void splitsAsWindowsProgramsDo() throws Exception {
        assertEquals(
                List.of("run", "C:\\My Files\\Zoë 生命.rle", "", "a\"b", "dir\\", "say \"hi\"", "2**100"),
                words("run  \"C:\\My Files\\Zoë 生命.rle\" \"\" a\\\"b \"dir\\\\\" \"say \"\"hi\"\"\" 2**100", ""));
    }

    @Test
    void aCaretIsPutBackWhereTheShellsLineStillHasIt() throws Exception {
        assertEquals(
                List.of("-g", "2^100", "--soups=10^6"),
                words("-g 2100 --soups=106", "cmd /c \"lifebench.cmd -g 2^100 --soups=10^6\""));
        assertEquals(List.of("-g", "2100"), words("-g 2100", "cmd /c lifebench -g 2100"));
        assertEquals(List.of(), warnings);
    }

    @Test
    void aCountThatMayHaveLostItsCaretIsNamed() throws Exception {
        assertEquals(
                List.of("-g", "2100", "-g", "2000", "--from", "1000"), words("-g 2100 -g 2000 --from 1000", "cmd.exe"));
        assertEquals(
                List.of("taking 2100 as 2,100. If you typed 2^100, cmd has dropped the ^, so write 2**100"), warnings);
    }

    @Test
    void wildcardsAreExpandedAndOneThatMatchesNothingIsAMistake(@TempDir Path folder) throws Exception {
        Files.createFile(folder.resolve("a(1).RLE"));
        Files.createFile(folder.resolve("b.mc"));
        assertEquals(List.of(folder + "/a(1).RLE"), words(folder + "/*.rle", ""));
        assertEquals(
                "no file matches " + folder + "/?.lif",
                assertThrows(Invocation.UsageException.class, () -> words(folder + "/?.lif", ""))
                        .getMessage());
    }
}
