package org.lifebench.core.spi;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.Rule;
import org.lifebench.core.TableRule;
import org.lifebench.core.internal.RuleLookup;

/**
 * What a contribution is called with, so that a reader can parse a rule and one engine can find another.
 *
 * @param ruleFolders where to look for rule files
 * @param warnings hears what is doubtful but not wrong
 */
public record Context(Catalog catalog, List<Path> ruleFolders, Consumer<String> warnings) {
    public Context {
        ruleFolders = List.copyOf(ruleFolders);
    }

    public void warn(String warning) {
        warnings.accept(warning);
    }

    public Context withWarnings(Consumer<String> listener) {
        return new Context(catalog, ruleFolders, listener);
    }

    /** Looks for rule files in this folder before the others. */
    public Context withRuleFolder(Path folder) {
        return new Context(
                catalog,
                Stream.concat(Stream.of(folder), ruleFolders.stream())
                        .distinct()
                        .toList(),
                warnings);
    }

    /** Parses a rule in any installed notation, or its name, with an optional board suffix and trailing comment. */
    public Board emptyBoard(String ruleText) throws LifeException {
        return RuleLookup.emptyBoard(ruleText, this);
    }

    /** The equal rule with the shortest text that other Life programs read, or the same rule if there is none. */
    public Rule portable(Rule rule) throws LifeException {
        if (!(rule instanceof TableRule table)) {
            return rule;
        }
        Optional<String> shortest = catalog.ruleFamilies().stream()
                .flatMap(family -> family.probe(it -> it.portableSpelling(table)).flatMap(text -> text).stream())
                .min(Comparator.comparingInt(String::length));
        return shortest.isPresent() ? emptyBoard(shortest.get()).rule() : rule;
    }
}
