package org.lifebench.rulelab;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifebench.core.LifeException;
import org.lifebench.core.Rule;
import org.lifebench.core.TableRule;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.NamedRule;
import org.lifebench.core.spi.Progress;
import org.lifebench.core.support.Neighbourhood;
import org.lifebench.testkit.Installation;

/** What the Rules view's controls do to a rule. */
class RuleLabTest {
    private static final Installation PRODUCT = new Installation();
    private static final Context CONTEXT = PRODUCT.context;

    /** Of each family. */
    private static final int NAMES_TRIED = 70;

    private static Design design(String rule) throws LifeException {
        return Design.of(PRODUCT.rule(rule)).orElseThrow();
    }

    private static String name(Design design) throws LifeException {
        return PRODUCT.rule(design.text(CONTEXT)).name();
    }

    static Stream<NamedRule> namedRules() {
        return RuleBook.find("", List.of(), PRODUCT.catalog).stream()
                .filter(chapter -> !chapter.title().matches("Larger than Life|History.*"))
                .flatMap(chapter -> chapter.rules().stream().limit(NAMES_TRIED));
    }

    @ParameterizedTest
    @MethodSource("namedRules")
    void everyNotationOfARuleIsThatRule(NamedRule named) throws LifeException {
        TableRule rule = (TableRule) PRODUCT.rule(named.rule());
        List<Notation> notations = Notation.of(rule, CONTEXT);
        assertTrue(notations.getFirst().gollyReads());
        for (String text : Stream.concat(
                        notations.stream().map(Notation::text),
                        Stream.of(design(named.rule()).text(CONTEXT)))
                .toList()) {
            TableRule again = (TableRule) PRODUCT.rule(text);
            assertEquals(
                    List.of(rule.transitions(), rule.states()), List.of(again.transitions(), again.states()), text);
        }
    }

    @Test
    void togglesKeepTheRestOfTheRule() throws LifeException {
        assertEquals("B36/S23", name(design("Life").withCount(Fate.BIRTH, 6, true)));
        assertEquals("B2-a/S1", name(design("B2-a/S12").withCount(Fate.SURVIVAL, 2, false)));
        assertEquals("B/SH", name(design("B2/SH").withCount(Fate.BIRTH, 2, false)));
        assertEquals("34/2/4V", name(design("345/2/4").withNeighbours(Neighbourhood.VON_NEUMANN)));
        assertEquals(Design.Share.SOME, design("B2-a/S12").share(Fate.BIRTH, 2));
        assertThrows(LifeException.class, () -> name(design("345/2/4").withCount(Fate.BIRTH, 0, true)));
    }

    @Test
    void rangesAreInclusiveAndMayBeEmpty() throws LifeException {
        assertEquals(
                "B45678/S",
                name(design("Life")
                        .withRange(Fate.BIRTH, new Design.Range(4, 8))
                        .withRange(Fate.SURVIVAL, new Design.Range(3, 2))));
        assertEquals(Optional.of(new Design.Range(2, 3)), design("HighLife").range(Fate.SURVIVAL));
        assertEquals(Optional.empty(), design("HighLife").range(Fate.BIRTH));
    }

    @Test
    void theTableHasHenselsArrangements() throws LifeException {
        List<Arrangement> all = Arrangement.isotropic(CONTEXT);
        assertEquals(51, all.size());
        assertEquals(
                List.of("0", "1c", "1e", "2a"),
                all.stream().limit(4).map(Arrangement::name).toList());
        assertEquals(
                "B2-a/S12", name(design("B2/S12").toggled(Fate.BIRTH, all.get(3).blocks())));
        assertEquals(16, Arrangement.each(design("Banks").neighbours()).size());
    }

    @Test
    void weightsAreReadFromTheRuleAndSurviveAChangeOfStates() throws LifeException {
        Rule rule = PRODUCT.rule("WNW3,nn2,NE3,WW2,EE2,SW3,SS2,RS3,RB4");
        assertEquals(
                List.of(3, 2, 3, 2, 0, 2, 3, 2, 1),
                Weights.of(rule).orElseThrow().cells());
        assertEquals("NW3,NN2,NE3,WW2,ME0,EE2,SW3,SS2,SE1,HI5,RS3,RB4", Notation.withStates(rule, 5, CONTEXT));
        assertEquals(
                Set.of(0, 1, 2, 3, 4),
                Weights.of(PRODUCT.rule("B1/S1V")).orElseThrow().reachable(Fate.BIRTH));
    }

    @ParameterizedTest
    @CsvSource({
        "Life,false",
        "HighLife,false",
        "Day & Night,false",
        "B45678/S1234567,false",
        "Seeds,true",
        "B3/S12345,true",
        "B34/S12345,true",
        "Brian's Brain,true"
    })
    void explosiveRulesAreTold(String rule, boolean explodes) throws LifeException {
        assertEquals(explodes, Trials.explodes(PRODUCT.rule(rule), CONTEXT, Progress.NONE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Life", "tlife", "Banks", "345/2/4", "B2/S34H", "B03/S23"})
    void theGridGetsADozenOtherRules(String rule) throws LifeException {
        Design design = design(rule);
        for (List<Design> others : List.of(
                Trials.near(design, Arrangement.isotropic(CONTEXT), 12, new Random(1)),
                Trials.random(design, 12, new Random(1)))) {
            Set<String> names = new HashSet<>();
            for (Design other : others) {
                names.add(name(other));
            }
            assertEquals(12, names.size());
            assertFalse(names.contains(name(design)));
        }
    }

    @Test
    void savedRulesLastAndALaterFileIsLeftAlone(@TempDir Path folder) throws LifeException, IOException {
        Path file = Files.writeString(
                folder.resolve("rules.txt"), "# Lifebench saved rules, version 1\nB2/S\tfast\nB1/S\n");
        new SavedRules(file).add("B2/S", "très\tvite");
        assertEquals(List.of(new NamedRule("très vite", "B2/S")), new SavedRules(file).remove("B1/S"));
        assertEquals(
                Optional.of("très vite"), RuleBook.nameOf(PRODUCT.rule("/2"), new SavedRules(file).read(), CONTEXT));
        Files.writeString(file, "# Lifebench saved rules, version 2\n");
        assertThrows(LifeException.class, () -> new SavedRules(file).add("B3/S", ""));
        assertEquals("# Lifebench saved rules, version 2\n", Files.readString(file));
    }
}
