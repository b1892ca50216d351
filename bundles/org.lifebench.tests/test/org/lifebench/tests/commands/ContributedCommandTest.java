package org.lifebench.tests.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lifebench.cli.Status;
import org.lifebench.cli.Subcommand;
import org.lifebench.cli.Terminal;
import org.lifebench.cli.internal.Lifebench;
import org.lifebench.testkit.Installation;
import picocli.CommandLine.Parameters;

/** A plug-in's command gets its help, its JSON and its errors as the product's own do. */
public class ContributedCommandTest {
    public static final class Share extends Subcommand {
        @Parameters(description = "Any number but 0.")
        int number;

        @Override
        public Integer call() {
            JsonObject reply = new JsonObject();
            reply.addProperty("share", 100 / number);
            print(reply, "Each gets " + 100 / number + ".");
            return Status.OK;
        }
    }

    private final Installation installation = new Installation(
            "<extension point='org.lifebench.cli.commands'><command id='share' name='Share out a hundred.' class='"
                    + Share.class.getName()
                    + "'/><command id='broken' name='B' class='org.example.Absent'/></extension>");

    private String run(int status, String line) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), out, new PrintStream(out), false);
        assertEquals(
                status,
                Lifebench.execute("1", installation.catalog, terminal, List.of(line.split(" "))),
                out.toString(UTF_8));
        return out.toString(UTF_8);
    }

    @Test
    void itRunsForPeopleAndForPrograms() {
        assertEquals("{\"share\":25}\n", run(0, "share 4 --json"));
        assertEquals("Each gets 25.\n", run(0, "share 4"));
        assertEquals(List.of(), installation.faults);
    }

    @Test
    void theHelpHasItAndLeavesOutABrokenOne() {
        assertTrue(run(0, "--help").matches("(?s).*run +Advance.*share +Share out a hundred\\.\\s*"));
        assertTrue(run(0, "share --help").matches("(?s).*Share out a hundred.*Any number but 0.*--json.*"));
        run(1, "broken");
        assertTrue(installation.faults.getFirst().contains("org.example.Absent"));
    }

    @Test
    void aSlipNamesThePlugInAndDebugGivesTheTrace() {
        assertTrue(run(1, "share 0 --debug").matches("(?s).*plug-in org.example failed.*Share.call.*"));
        assertTrue(run(2, "shaer").contains("neither a command nor a file"));
    }
}
