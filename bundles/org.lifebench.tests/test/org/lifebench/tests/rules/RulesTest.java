package org.lifebench.tests.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.RuleException;
import org.lifebench.core.TableRule;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.NamedRule;
import org.lifebench.core.spi.RuleFamily;
import org.lifebench.testkit.Installation;

class RulesTest {
    private final Installation installation = new Installation();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            b3s23                  | B3/S23
            S32/B33                | B3/S23
            23/3 (Life)            | B3/S23
            /2                     | B2/S
            B3                     | B3/S
            day&night              | B3678/S34678
            Brian's Brain:t9       | /2/3:T9,9
            tlife                  | B3/S2-i34q
            b13/s012v              | B13/S012V
            34/2h                  | B2/S34H
            b2nic3aceijknqry_s23   | B2cin3/S23
            B2ceikn/S              | B2-a/S
            B4-qjrtwz/S            | B4aceikny/S
            B2-aceikn3/S           | B3/S
            B2/S345/C4             | 345/2/4
            12/34/3h               | 12/34/3H
            MAPDhsddw==/4          | MAPDhsddw/4
            MAPDhs/4w              | MAPDhs/4w
            w110                   | W110
            23/3history            | LifeHistory
            HighLifeHistory:P5,5   | B36/S23History:P5,5
            WNW3,rs3,RB4           | WNW3,rs3,RB4
            """)
    void isWrittenBackCanonically(String typed, String canonical) throws LifeException {
        Board board = installation.context.emptyBoard(typed);
        assertEquals(canonical, board.ruleText());
        assertEquals(board, installation.context.emptyBoard(canonical));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B39/S23              | 2  | 8 neighbours
            '  B5/S2V'           | 3  | von Neumann
            B1k/S23              | 2  | letter 'k'
            B2a/S2H              | 2  | Moore
            B3/B2                | 3  | twice
            23                   | 2  | both its lists
            B3/S23:T30,30:T3     | 13 | cannot follow
            345/2/257            | 6  | 2 to 256
            3/02/3               | 5  | birth on 0
            MAPDh*ddw            | 5  | base64
            MAPDh                | 5  | 86, 22 or 6
            W31                  | 1  | even
            WNW3,NN2,QQ3         | 9  | QQ3
            NW300,RS3            | 2  | -256 to 256
            C0,NN,S3bx,Bab       | 9  | runs of a and b
            C3,NN,Sb,Bb          | 9  | birth on 0
            345/2/4History       | 7  | two-state
            Zorblax              | 0  | no installed rule
            """)
    void anErrorPointsAtItsCharacter(String typed, int offset, String words) {
        RuleException fault = assertThrows(RuleException.class, () -> installation.rule(typed));
        assertEquals(offset, fault.offset(), fault.getMessage());
        assertTrue(fault.reason().contains(words), fault.getMessage());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ben's Rule                                | B2-ak3einqy4e/S1c2ak3inqy4e
            RS2,RS3,RB3                               | B3/S23
            WRS3,RS4,RS5,RB2,HI4                      | 345/2/4
            NW0,NE0,SW0,SE0,RS1,RB1                   | B1/S1V
            NE0,SW0,RS3,RS4,RB2                       | B2/S34H
            NW0,NN2,NE0,WW1,EE1,SW0,SS1,SE0,RS1,RB1   | MAPZogAAA
            W30                                       | W30
            """)
    void portableIsTheShortestEqualRule(String typed, String portable) throws LifeException {
        TableRule rule = (TableRule) installation.rule(typed);
        TableRule rewritten = (TableRule) installation.context.portable(rule);
        assertEquals(rule.transitions(), rewritten.transitions());
        assertEquals(portable, rewritten.name());
    }

    @Test
    void everyNamedRuleParsesAndHasAnEqualPortableForm() throws LifeException {
        Installation withExtra = new Installation("", "ltl");
        int count = 0;
        for (Contribution<RuleFamily> family : installation.catalog.ruleFamilies()) {
            for (NamedRule named : family.call(RuleFamily::namedRules)) {
                if (!(withExtra.rule(named.name()) instanceof TableRule rule)) {
                    assertEquals(withExtra.rule(named.rule()), withExtra.rule(named.name()));
                    continue;
                }
                TableRule portable = (TableRule) installation.context.portable(rule);
                assertEquals(installation.rule(named.rule()), rule, named.name());
                assertEquals(
                        List.of(rule.transitions(), rule.states()),
                        List.of(portable.transitions(), portable.states()),
                        named.name());
                assertFalse(portable.name().contains(","), portable.name());
                count++;
            }
        }
        assertTrue(count > 500);
    }

    /** Rules without symmetry, which would show a turned or mirrored bit order. The MAP results are Golly's. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            C0,NN,S16b,B4ab3ab7a         | o!      | 1 | o$2o!
            C4,NN,S16a,Baabab11a         | A!      | 1 | .A$AB!
            C48,NM,Sb255a,Babb189ab63a   | A!      | 1 | .A$2A!
            Career                       | 6o$bo2bo! | 6 | 6o$bo2bo!
            W30                          | o!      | 2 | 2bo$b3o$2o2bo!
            MAPIAAAAAAAAAAAAAAAAAAAAA    | o4$4b2o$4bo! | 1 | o4$5bo$4bo!
            B03/S23                      | o!      | 1 | 3o$3o$3o!
            LifeHistory                  | 3A!     | 1 | .A$BAB$.A!
            LifeHistory                  | CEAF!   | 1 | .A$DEBF$.A!
            """)
    void evolvesAsItsNotationSays(String rule, String before, int generations, String after) throws LifeException {
        Board board = installation.board("x = 0, y = 0, rule = " + rule + "\n" + before);
        assertEquals(after, installation.cells(installation.run(board, generations)));
    }

    @Test
    void aDroppedBirthOnZeroIsReported() throws LifeException {
        assertFalse(((TableRule) installation.rule("RB0,RB3")).transitions().isAlive(0));
        assertEquals(List.of("RB0 is dropped from the rule, as MCell drops it"), installation.warnings);
    }
}
