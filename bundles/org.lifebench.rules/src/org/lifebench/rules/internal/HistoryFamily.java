package org.lifebench.rules.internal;

import java.util.Optional;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.Rule;
import org.lifebench.core.RuleException;
import org.lifebench.core.TableRule;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.RuleFamily;

/** A two-state rule that also records where it has been: LifeHistory, B36/S23History. */
public final class HistoryFamily implements RuleFamily {
    private static final String SUFFIX = "History";

    @Override
    public boolean recognises(String text, Context context) {
        return text.length() > SUFFIX.length()
                && text.regionMatches(true, text.length() - SUFFIX.length(), SUFFIX, 0, SUFFIX.length());
    }

    @Override
    public Rule parse(String text, Context context) throws LifeException {
        String base = text.substring(0, text.length() - SUFFIX.length());
        if (!recognises(base.strip(), context)
                && context.emptyBoard(base).rule() instanceof TableRule table
                && table.states() == 2
                && !table.transitions().isAlive(0)) {
            return new HistoryRule((table.name().equals("B3/S23") ? "Life" : table.name()) + SUFFIX, table);
        }
        throw new RuleException(text, base.length(), "History needs a two-state rule without birth on 0");
    }

    @Override
    public Optional<String> portableText(Board board, Context context) throws LifeException {
        if (!(board.rule() instanceof HistoryRule rule)) {
            return Optional.empty();
        }
        Rule base = context.emptyBoard(rule.name().substring(0, rule.name().length() - SUFFIX.length()))
                .rule();
        return Optional.of(context.portable(base).name() + SUFFIX);
    }
}
