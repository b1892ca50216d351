package org.lifebench.rulelab;

import org.lifebench.core.Transitions;

/** The two halves of a rule. */
public enum Fate {
    BIRTH("Birth", 0),
    SURVIVAL("Survival", Transitions.CENTRE);

    private final String label;
    final int centre;

    Fate(String label, int centre) {
        this.label = label;
        this.centre = centre;
    }

    public String label() {
        return label;
    }

    static Fate of(int block) {
        return (block & Transitions.CENTRE) == 0 ? BIRTH : SURVIVAL;
    }
}
