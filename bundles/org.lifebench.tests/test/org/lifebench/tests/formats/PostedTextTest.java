package org.lifebench.tests.formats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.spi.PluginException;
import org.lifebench.testkit.Installation;
import org.lifebench.testkit.Soups;

/** Patterns as people post, type and export them. In the tables, ~ is a line's end. */
class PostedTextTest {
    private static final List<String> BEFORE = List.of(
            "",
            "Here is my seed: ",
            "Here is my seed:\n",
            "Found by bob ",
            "found in 2019\n",
            "period 30 ",
            "The seed (",
            "p = pattern(\"\"\"",
            "p = pattern(\"\"\"\n",
            "[code]",
            "Look!\n\n",
            "A ",
            "> ",
            "so... ",
            "rows = [\"",
            "It is 3x3, with 5 cells.\n");
    private static final List<String> BETWEEN = List.of(
            "\n",
            "\n",
            "\n",
            " ",
            "\r\n",
            "\n\n",
            "\n> ",
            "\" +\n\"",
            "<br>\n",
            "\n// ",
            "  <- here\n",
            "\nand then\n",
            " and ");
    private static final List<String> AFTER =
            List.of("", "\n", ") lasts a while.", "\"\"\")", "\n\nThanks!", "[/code] Is it new?", "  <- eater");

    private final Installation installation = new Installation("", "ltl");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x = 3, y = 1, rule: B36/S125~3o!                       | B36/S125 | 3o!
            x = 3, y = 1, rules = B36/S23~3o!                      | B36/S23  | 3o!
            x = 3, y = 1, alpha = 1, rule = B36/S23, gen = 0~3o!   | B36/S23  | 3o!
            x = 3, y = 1, rule B36/S23~3o!                         | B36/S23  | 3o!
            rule = B36/S23, x = 3, y = 1~3o!                       | B36/S23  | 3o!
            rule = B36/S23~x = 3, y = 1~3o!                        | B36/S23  | 3o!
            x = 3, y = 1~Rule: B36/S23~3o!                         | B36/S23  | 3o!
            x = 3, y = 1~3o!~rule = B36/S23                        | B36/S23  | 3o!
            x = 3, y = 1~#r 23/36~3o!                              | B36/S23  | 3o!
            x = 3, y = 1, rule = DryLife:T~3o!                     | B37/S23  | 3o!
            x = 3, y = 1, rule = B3-a3-i/S23~3o!                   | B3-ai/S23 | 3o!
            x = 3, y = 1, rule = R2,C0,S3,B4,NN:T20,20, z = 1~3o!  | R2,C0,S3,B4,NN:T20,20 | 3o!
            `#N A #C b x = 3, y = 2, rule = 23/36 2o bo$ 3o!`      | B36/S23  | 2obo$3o!
            x = 3, y = 2~b2q$2sw!                                  | B3/S23   | b2o$3o!
            The seed (2o2bo$obo!) lasts a while.                   | B3/S23   | 2o2bo$obo!
            Here is my seed: b2o$2o~3bo$bo!                        | B3/S23   | b2o$2o3bo$bo!
            See /object/xs4_33/g4b2s345.                           | 345/2/4  | 2A$2A!
            See /object/xs4_33/r2b7t8s6t9                          | R2,C0,M1,S6..9,B7..8,NM | 2o$2o!
            object?apgcode=xs4_33&rule=b36s23                      | B36/S23  | 2o$2o!
            boo~ooo~ooo~obb                                        | B3/S23   | b2o$3o$3o$o!
            OO..~O.O.  <- the head~..OO  <- eater                  | B3/S23   | 2o$obo$2b2o!
            .x.~..x~xxx                                            | B3/S23   | bo$2bo$3o!
            ` 1~  1~111`                                           | B3/S23   | bo$2bo$3o!
            010~001~111                                            | B3/S23   | bo$2bo$3o!
            .#.~..#~###                                            | B3/S23   | bo$2bo$3o!
            . O .~. . O~O O O                                      | B3/S23   | bo$2bo$3o!
            rows = [~  ".O.",~  "..O",~  "OOO",~]                  | B3/S23   | bo$2bo$3o!
            !Name: A~!Rule: B36/S23~OOO                            | B36/S23  | 3o!
            ! dblife~2k3h@!~5O~.~12.2O                             | B3/S23   | 5o2$12b2o!
            0 1 0~0 0 1~1 1 1                                      | B3/S23   | bo$2bo$3o!
            Rule = B36/S23;;~;1;~;;1~1;1;1                         | B36/S23  | bo$2bo$3o!
            `\tx\t~\t\tx~x\tx\tx`                                  | B3/S23   | bo$2bo$3o!
            {"size": [3, 2], "rule": "/2/3", "a": [[0,1,2],[2,1,0]]} | /2/3   | .AB$BA!
            g = [[False, True, False],  # top~[True, True, True]]  | B3/S23   | bo$3o!
            {{0, 1, 0}, {1, 1, 1}}                                 | B3/S23   | bo$3o!
            [0 1 0; 1 1 1]                                         | B3/S23   | bo$3o!
            {(1, 0), (2, 1), (-1, 1)}                              | B3/S23   | 2bo$o2bo!
            [{"y": 0, "x": 0}, {"x": 1, "y": 0}]                   | B3/S23   | 2o!
            row,col~0,0~0,1                                        | B3/S23   | 2o!
            `#MCell 4.20~#BOARD 9x8~#L AAA`                        | B3/S23:P9,8 | 3o!
            """)
    void readsTheWholePatternUnderItsRule(String text, String rule, String cells) throws LifeException {
        Board board = installation.board(text.replace('~', '\n'));
        assertEquals(List.of(rule, cells), List.of(board.ruleText(), installation.cells(board)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x = 3, y = 1, rule = Snowflakes~3o!            | but B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e in LifeViewer
            x = 3, y = 1, rule = InverseLifeHistory~3o!    | B0123478/S34678 in Lifebench
            x = 3, y = 1, rule = boatlife~3o!              | may be BoatLife
            x = 3, y = 1, rule = B3-a3i/S23~3o!            | with and without a '-'
            See /object/xs4_33/xnosuchrule                 | no installed rule
            rule = B36/S23~rule = B3/S2~2o$2o!             | more than one rule
            In B36/S23, try 2o$2o!                         | speaks of B36/S23
            local g = golly()~g.parse([[~2o$2o!~]])        | script
            import golly as g~x = 3, y = 1~3o!             | script
            made by bob 2o$2o!                             | may be a word
            "2o$2o" +~"$3o!"                               | in the middle of the cells
            Try .O.~..O~OOO                                | one of its rows
            xoo~oxo~xxx                                    | two kinds of letter
            [[0,0],[0,1],[1,0],[1,1]]                      | rows of two cells or a list
            [[0,1,0],[1,1]]                                | differ in length
            [[0,1,0],[1,2,1]]                              | has the number 2
            (0,0), (5,0) and (2,0)                         | parts the rows
            generation,population~0,5~1,6                  | no pattern
            """)
    void refusesWhatCouldBeMisread(String text, String cause) {
        String message = LifeException.describe(
                assertThrows(LifeException.class, () -> installation.board(text.replace('~', '\n'))));
        assertTrue(message.contains(cause), message);
    }

    @Test
    void aPatternInProseIsReadWholeOrRefused() throws LifeException {
        int read = 0;
        for (int seed = 0; seed < 1500; seed++) {
            Random random = new Random(seed * 7919L);
            Board board = soup(random);
            List<String> pieces = seed % 2 == 0
                    ? cutAnywhere(installation.cells(board), random)
                    : picture(board, List.of(".O", ".*", "bo", ".x", "01").get(random.nextInt(5)));
            String between = pick(BETWEEN, random);
            String text = pick(BEFORE, random) + String.join(between, pieces) + pick(AFTER, random);
            try {
                Pattern found = installation.board(text).pattern();
                // Between the rows of a picture, a blank line is an empty row and a space is a dead cell.
                boolean stretched = seed % 2 == 1 && (between.equals("\n\n") || between.equals(" "));
                assertEquals(
                        stretched ? board.pattern().population() : board.pattern(),
                        stretched ? found.population() : found.atOrigin(),
                        text);
                read++;
            } catch (LifeException refusal) {
                assertFalse(refusal instanceof PluginException, text);
            }
        }
        assertTrue(read > 400, read + " were read");
    }

    private Board soup(Random random) throws LifeException {
        Board soup = Soups.on(installation.context.emptyBoard("Life"), random.nextInt(4, 9), random);
        return soup.withPattern(soup.pattern().atOrigin());
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> cutAnywhere(String cells, Random random) {
        return List.of(cells.split("(?<=\\G.{" + random.nextInt(5, 40) + "})"));
    }

    private static List<String> picture(Board board, String symbols) {
        Bounds box = board.pattern().bounds().orElseThrow();
        return IntStream.range(0, box.height().intValue())
                .mapToObj(y -> IntStream.range(0, box.width().intValue())
                        .mapToObj(x ->
                                String.valueOf(symbols.charAt(board.pattern().state(x, y))))
                        .collect(Collectors.joining()))
                .toList();
    }

    @Test
    void aTableOfNumbersKeepsStatesAndRule() throws LifeException {
        for (String rule : List.of("Life", "345/2/40", "R2,C3,S3,B4,NN", "LifeSuper")) {
            for (int side : List.of(1, 2, 9)) {
                Board soup = Soups.on(installation.context.emptyBoard(rule), side, new Random(side + 4096));
                Board read = installation
                        .read("a.csv", installation.write(Document.of(soup), "csv"))
                        .board();
                assertEquals(soup.withPattern(soup.pattern().atOrigin()), read);
            }
        }
    }
}
