package org.lifebench.rules.internal;

import java.util.stream.Stream;
import org.lifebench.core.TableRule;
import org.lifebench.core.Transitions;

/** The sets of neighbours that have a notation of their own, smallest first. */
enum Neighbourhood {
    VON_NEUMANN("V", "von Neumann", Transitions.VON_NEUMANN),
    HEXAGONAL("H", "hexagonal", Transitions.HEXAGONAL),
    MOORE("", "Moore", Transitions.MOORE);

    final String suffix;
    final String label;
    final int mask;

    Neighbourhood(String suffix, String label, int mask) {
        this.suffix = suffix;
        this.label = label;
        this.mask = mask;
    }

    /** The one that a rule's last character names. */
    static Neighbourhood endingOf(String text) {
        String last = text.substring(Math.max(0, text.length() - 1));
        return last.equalsIgnoreCase("V") ? VON_NEUMANN : last.equalsIgnoreCase("H") ? HEXAGONAL : MOORE;
    }

    /** The smallest that holds every neighbour that matters. */
    static Neighbourhood seenBy(Transitions transitions) {
        return Stream.of(values())
                .filter(it -> transitions.sees(it.mask))
                .findFirst()
                .orElse(MOORE);
    }

    int size() {
        return Integer.bitCount(mask);
    }

    TableRule rule(String name, Transitions transitions, int states) {
        return new TableRule(name, transitions, states, this == HEXAGONAL);
    }
}
