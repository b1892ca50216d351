package org.lifebench.extras.ruletables.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.Rule;
import org.lifebench.core.RuleSource;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.NamedRule;
import org.lifebench.core.spi.RuleFamily;

/** Rules that are named after a {@code .rule} file. */
public final class RuleFileFamily implements RuleFamily {
    private final RuleFileCache library = new RuleFileCache();

    @Override
    public boolean recognises(String text, Context context) {
        return RuleFileCache.has(text, context.ruleFolders()) && !isNotation(text, context.withWarnings(_ -> {}));
    }

    /** Whether the text would be a good rule if this family were not installed. */
    private boolean isNotation(String text, Context context) {
        for (Contribution<RuleFamily> family : context.catalog().ruleFamilies()) {
            if (family.probe(it -> it != this && it.recognises(text, context)).orElse(false)) {
                try {
                    family.call(it -> it.parse(text, context));
                    return true;
                } catch (LifeException unreadable) {
                    return false;
                }
            }
        }
        return false;
    }

    @Override
    public Rule parse(String text, Context context) throws LifeException {
        RuleFile file = library.load(text, context.ruleFolders());
        file.doubts().forEach(context::warn);
        Behaviour behaviour = file.behaviour()
                .orElseThrow(() -> new LifeException(file.origin() + " has no @TABLE or @TREE section"));
        Legend legend = file.legend();
        List<RuleSource> sources = new ArrayList<>(List.of(file.source()));
        String shared = text.substring(0, Math.max(0, text.lastIndexOf('-'))) + "-shared";
        if (legend.colours().isEmpty() && text.contains("-") && RuleFileCache.has(shared, context.ruleFolders())) {
            RuleFile lender = library.load(shared, context.ruleFolders());
            legend = new Legend(lender.legend().colours(), legend.names());
            sources.add(lender.source());
        }
        return new FileRule(text, file.digest(), behaviour, legend, sources);
    }

    @Override
    public Optional<String> portableText(Board board, Context context) {
        return board.rule() instanceof FileRule rule ? Optional.of(rule.name()) : Optional.empty();
    }

    @Override
    public List<NamedRule> namedRules() {
        return RuleFileCache.BUNDLED.stream()
                .map(name -> new NamedRule(name, name))
                .toList();
    }
}
