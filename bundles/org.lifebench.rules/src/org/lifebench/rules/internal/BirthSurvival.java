package org.lifebench.rules.internal;

import java.util.Comparator;
import java.util.Optional;
import org.lifebench.core.RuleException;
import org.lifebench.core.TableRule;
import org.lifebench.core.Transitions;
import org.lifebench.core.support.Neighbourhood;

/** The birth and survival lists that outer-totalistic, isotropic and Generations rules are written with. */
record BirthSurvival(Transitions transitions, Neighbourhood neighbourhood) {
    static boolean looksLike(String text) {
        return text.matches("(?is)([bs]\\s*)?[0-9/_].*|b|s|bs[0-9]*|sb[0-9]*");
    }

    /** The lists that state these transitions in the fewest characters, if any do. */
    static Optional<BirthSurvival> of(Transitions transitions) {
        return Neighbourhood.smallestFirst().stream()
                .filter(it -> it == Neighbourhood.MOORE ? transitions.isIsotropic() : transitions.counts(it.mask))
                .map(it -> new BirthSurvival(transitions, it))
                .min(Comparator.comparingInt(lists -> lists.text().length()));
    }

    /** Reads a whole two-state rule. */
    static BirthSurvival parse(String text) throws RuleException {
        Neighbourhood neighbourhood = Neighbourhood.endingOf(text);
        return new BirthSurvivalParser(text, text.length() - neighbourhood.suffix.length(), neighbourhood).parse();
    }

    TableRule rule() {
        return neighbourhood.rule(text(), transitions, 2);
    }

    boolean needsLetters() {
        return !transitions.counts(neighbourhood.mask);
    }

    String text() {
        return "B" + list(0) + "/S" + list(Transitions.CENTRE) + neighbourhood.suffix;
    }

    /** Survival first, the one order that every version of Golly reads for Generations. */
    String text(int states) {
        return list(Transitions.CENTRE) + "/" + list(0) + "/" + states + neighbourhood.suffix;
    }

    private String list(int centre) {
        StringBuilder list = new StringBuilder();
        for (int count = 0; count <= neighbourhood.size(); count++) {
            StringBuilder with = new StringBuilder();
            StringBuilder without = new StringBuilder();
            for (char letter : (neighbourhood == Neighbourhood.MOORE ? Hensel.letters(count) : "").toCharArray()) {
                (transitions.isAlive(centre | Hensel.example(count, letter)) ? with : without).append(letter);
            }
            if (!with.isEmpty() && !without.isEmpty()) {
                list.append(count).append(with.length() <= without.length() + 1 ? with : "-" + without);
            } else if (transitions.isAlive(centre | Transitions.anyOf(neighbourhood.mask, count))) {
                list.append(count);
            }
        }
        return list.toString();
    }
}
