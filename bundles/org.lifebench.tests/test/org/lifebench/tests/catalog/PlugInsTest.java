package org.lifebench.tests.catalog;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.lifebench.core.Board;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.Rule;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.PatternWriter;
import org.lifebench.core.spi.RuleFamily;
import org.lifebench.testkit.Installation;

/** What outside plug-ins can do, and what happens when they are broken. */
public class PlugInsTest {
    private static final String OWN = PlugInsTest.class.getName() + "$";

    public static final class Throwing {
        public Throwing() {
            throw new IllegalStateException("no licence");
        }
    }

    public static final class Unlinkable implements RuleFamily {
        @Override
        public boolean recognises(String text, Context context) {
            throw new NoClassDefFoundError("org/example/Missing");
        }

        @Override
        public Rule parse(String text, Context context) {
            throw new AssertionError("never asked");
        }
    }

    public static final class Careless implements PatternWriter {
        @Override
        public void write(Document document, OutputStream out, Context context) throws IOException {
            out.write(1 / document.board().pattern().population().intValue());
        }
    }

    /** Every cell takes the state of the one two to its left. */
    public static final class Drift implements RuleFamily, Rule {
        @Override
        public boolean recognises(String text, Context context) {
            return text.equals("Drift");
        }

        @Override
        public Rule parse(String text, Context context) {
            return this;
        }

        @Override
        public String name() {
            return "Drift";
        }

        @Override
        public int states() {
            return 3;
        }

        @Override
        public int radius() {
            return 2;
        }

        @Override
        public int next(int[] block, boolean oddGeneration) {
            return block[10];
        }
    }

    private static Installation withFamily(String attributes) {
        return new Installation("<extension point='org.lifebench.registry.ruleFamilies'><ruleFamily priority='999' "
                + attributes + "/></extension>");
    }

    static Stream<Arguments> brokenFamilies() {
        return Stream.of(
                Arguments.of("id='x' name='X' class='org.example.Absent'", "org.example.Absent could not be created"),
                Arguments.of("id='x' name='X' class='java.lang.Object'", "does not implement"),
                Arguments.of("id='x' name='X' class='" + OWN + "Throwing'", "no licence"),
                Arguments.of("id='x' name='X' class='" + OWN + "Unlinkable'", "org/example/Missing"),
                Arguments.of("id='map' name='X' class='" + OWN + "Drift'", "taken by plug-in org.lifebench.rules"),
                Arguments.of("name='X' class='" + OWN + "Drift'", "has no id"),
                Arguments.of("id='x' name='X'", "has no class"));
    }

    @ParameterizedTest
    @MethodSource("brokenFamilies")
    void aBrokenOneIsNamedOnceAndTheRestWork(String attributes, String cause) throws LifeException {
        Installation installation = withFamily(attributes);

        assertEquals("B3/S23", installation.rule("23/3").name());
        assertEquals("MAPDhsddw", installation.rule("MAPDhsddw").name());

        assertEquals(1, installation.faults.size(), installation.faults.toString());
        String fault = installation.faults.getFirst();
        assertTrue(fault.contains("plug-in org.example") && fault.contains(cause), fault);
    }

    @Test
    void nothingIsLoadedUntilItIsUsed() {
        Installation installation = withFamily("id='x' name='X' class='" + OWN + "Throwing'");
        assertEquals("x", installation.catalog.ruleFamilies().getFirst().id());
        assertEquals(List.of(), installation.faults);
    }

    @Test
    void aSlipOnOneInputFailsOnlyThatCall() throws LifeException {
        Installation installation = new Installation(
                "<extension point='org.lifebench.registry.formats'><format id='odd' name='Odd' writer='" + OWN
                        + "Careless'/></extension>");
        Document empty = Document.of(installation.context.emptyBoard("Life"));

        LifeException failure = assertThrows(LifeException.class, () -> installation.write(empty, "odd"));

        assertTrue(failure.getMessage().contains("plug-in org.example failed"), failure.getMessage());
        assertArrayEquals(new byte[] {1}, installation.write(Document.of(installation.board("o!")), "odd"));
    }

    @Test
    void aRuleThatIsOnlyAFunctionRunsOnAnyBoard() throws LifeException {
        Installation installation = withFamily("id='drift' name='Drift' class='" + OWN + "Drift'");
        Board board = installation.board("x = 7, y = 1, rule = Drift:T7,3\nAB!");
        assertEquals("B5.A!", installation.cells(installation.run(board, 3)));
    }
}
