package org.lifebench.rules.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lifebench.core.Rule;
import org.lifebench.core.RuleException;
import org.lifebench.core.TableRule;
import org.lifebench.core.Transitions;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.NamedRule;
import org.lifebench.core.spi.RuleFamily;
import org.lifebench.core.support.Neighbourhood;

/** Rules whose cells fade through further states as they die: 345/2/4, 12/2-a/3, MAPDhsddw/4, g4b2s345. */
public final class GenerationsFamily implements RuleFamily {
    private static final java.util.regex.Pattern CATAGOLUE =
            java.util.regex.Pattern.compile("g(\\d++)b([-0-9ac-rt-z]*+)s([-0-9a-gi-uw-z]*+)([hv]?)");

    @Override
    public boolean recognises(String text, Context context) {
        if (CATAGOLUE.matcher(text).matches()) {
            return true;
        }
        int slash = text.lastIndexOf('/');
        String base = text.substring(0, Math.max(slash, 0));
        // A slash is a base64 character too, so only the lengths tell a state count from the table's tail.
        return MapCode.looksLike(base)
                ? MapCode.isWhole(base) && !MapCode.isWhole(text)
                : BirthSurvival.looksLike(base) && (base.contains("/") || base.contains("_"));
    }

    /** A rule with birth on 0 is named without its two states, since Golly refuses it as Generations. */
    @Override
    public Rule parse(String text, Context context) throws RuleException {
        if (CATAGOLUE.matcher(text).matches()) {
            return parse(CATAGOLUE.matcher(text).replaceFirst("$3/$2/$1$4"), context);
        }
        int slash = text.lastIndexOf('/');
        String base = text.substring(0, slash);
        if (MapCode.looksLike(base)) {
            MapCode code = MapCode.parse(base, true);
            int states = states(text, slash + 1, text.length(), code.transitions());
            return code.neighbourhood()
                    .rule(
                            code.text() + (code.transitions().isAlive(0) ? "" : "/" + states),
                            code.transitions(),
                            states);
        }
        Neighbourhood neighbourhood = Neighbourhood.endingOf(text);
        BirthSurvival lists = new BirthSurvivalParser(text, slash, neighbourhood).parse();
        int states = states(text, slash + 1, text.length() - neighbourhood.suffix.length(), lists.transitions());
        return lists.transitions().isAlive(0)
                ? lists.rule()
                : neighbourhood.rule(lists.text(states), lists.transitions(), states);
    }

    private static int states(String text, int start, int end, Transitions transitions) throws RuleException {
        String count = text.substring(start, end).strip().replaceFirst("^[CcGg]", "");
        int states = count.matches("[0-9]{1,3}") ? Integer.parseInt(count) : 0;
        if (states < 2 || states > Rule.MAX_STATES) {
            throw new RuleException(text, start, "the number of states must be from 2 to 256");
        }
        if (states > 2 && transitions.isAlive(0)) {
            throw new RuleException(text, start, "birth on 0 works with two states only");
        }
        return states;
    }

    @Override
    public Optional<String> portableSpelling(TableRule rule) {
        if (rule.states() == 2) {
            return Optional.empty();
        }
        Stream<String> lists = BirthSurvival.of(rule.transitions()).map(it -> it.text(rule.states())).stream();
        return Stream.concat(lists, Stream.of(MapCode.of(rule).text() + "/" + rule.states()))
                .min(Comparator.comparingInt(String::length));
    }

    @Override
    public List<NamedRule> namedRules() {
        return NamedRules.of("generations");
    }
}
