package org.lifebench.rulelab;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.lifebench.core.TableRule;
import org.lifebench.core.Transitions;

/** The sets of neighbours that birth and survival can count. */
public enum Neighbours {
    MOORE("Moore (8)", "", Transitions.MOORE),
    HEXAGONAL("Hexagonal (6)", "H", Transitions.HEXAGONAL),
    VON_NEUMANN("von Neumann (4)", "V", Transitions.VON_NEUMANN);

    private final String label;
    final String suffix;
    final int mask;

    Neighbours(String label, String suffix, int mask) {
        this.label = label;
        this.suffix = suffix;
        this.mask = mask;
    }

    /** Where several would do, as for a rule with no births or survivals, the rule's spelling decides. */
    static Neighbours of(TableRule rule) {
        if (rule.isHexagonal()) {
            return HEXAGONAL;
        }
        Transitions transitions = rule.transitions();
        return transitions.sees(VON_NEUMANN.mask) && (rule.name().endsWith("V") || !transitions.counts(MOORE.mask))
                ? VON_NEUMANN
                : MOORE;
    }

    public String label() {
        return label;
    }

    public int size() {
        return Integer.bitCount(mask);
    }

    /** Every arrangement of live neighbours, as blocks with a dead centre, the emptiest first. */
    public List<Integer> blocks() {
        return IntStream.range(0, Transitions.BLOCKS)
                .filter(block -> (block & ~mask) == 0)
                .boxed()
                .sorted(Comparator.comparing(Integer::bitCount).thenComparing(Comparator.reverseOrder()))
                .toList();
    }
}
