package org.lifebench.extras.ltl.internal;

import java.util.List;
import java.util.Optional;
import org.lifebench.core.Board;
import org.lifebench.core.Rule;
import org.lifebench.core.RuleException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.NamedRule;
import org.lifebench.core.spi.RuleFamily;

/** Larger than Life, as {@code R5,C0,M1,S34..58,B34..45,NM} or {@code 5,34,45,34,58}. */
public final class LtlFamily implements RuleFamily {
    private static final List<NamedRule> NAMED = List.of(
            new NamedRule("Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM"),
            new NamedRule("Bugsmovie", "R10,C0,M1,S123..212,B123..170,NM"),
            new NamedRule("Globe", "R8,C0,M0,S163..223,B74..252,NM"),
            new NamedRule("Majority", "R4,C0,M1,S41..81,B41..81,NM"),
            new NamedRule("Majorly", "R7,C0,M1,S113..225,B113..225,NM"),
            new NamedRule("Modern Art", "R10,C255,M1,S2..3,B3..3,NM"),
            new NamedRule("Waffle", "R7,C0,M1,S100..200,B75..170,NM"));

    @Override
    public boolean recognises(String text, Context context) {
        return text.matches("(?is)R\\s*[0-9]+\\s*,.*|[0-9]+\\s*,\\s*[0-9]+\\s*,[0-9,\\s]*");
    }

    @Override
    public Rule parse(String text, Context context) throws RuleException {
        return LtlParser.parse(text);
    }

    /** Golly runs these rules on a plane or an unshifted torus only. */
    @Override
    public Optional<String> portableText(Board board, Context context) {
        return board.rule() instanceof LtlRule rule && LtlRule.isPlain(board.topology())
                ? Optional.of(rule.name())
                : Optional.empty();
    }

    @Override
    public List<NamedRule> namedRules() {
        return NAMED;
    }
}
