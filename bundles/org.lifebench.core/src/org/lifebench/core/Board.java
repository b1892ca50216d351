package org.lifebench.core;

import java.math.BigInteger;
import java.util.function.Consumer;

/**
 * All that evolution depends on. The generation belongs here because some rules alternate with its parity.
 *
 * <p>Engines and writers expect every cell to be on the board and in one of the rule's states; {@link #fitted} makes it so.
 */
public record Board(Pattern pattern, Rule rule, Topology topology, BigInteger generation) {
    public static Board empty(Rule rule, Topology topology) {
        return new Board(Pattern.EMPTY, rule, topology, BigInteger.ZERO);
    }

    /** The rule with its board suffix, as files hold it. */
    public String ruleText() {
        return rule.name() + topology.suffix();
    }

    public boolean isOddGeneration() {
        return generation.testBit(0);
    }

    /** Whether the rule does the same at both generations. */
    public boolean isInStepWith(Board other) {
        return !rule.alternates() || isOddGeneration() == other.isOddGeneration();
    }

    public Board withPattern(Pattern cells) {
        return new Board(cells, rule, topology, generation);
    }

    public Board withGeneration(BigInteger number) {
        return new Board(pattern, rule, topology, number);
    }

    public Board withRule(Rule newRule, Topology newTopology) {
        return new Board(pattern, newRule, newTopology, generation);
    }

    /**
     * These cells under another board's rule and topology, not yet {@linkplain #fitted fitted}. Cells from the unbounded
     * plane that would stick out are centred first, since their position meant nothing there.
     */
    public Board movedOnto(Board other) {
        Board moved = withRule(other.rule, other.topology);
        if (topology.isBounded() || other.topology.clip(pattern) == pattern) {
            return moved;
        }
        Bounds bounds = pattern.bounds().orElseThrow();
        return moved.withPattern(pattern.atOrigin()
                .translate(
                        bounds.width().shiftRight(1).negate(),
                        bounds.height().shiftRight(1).negate()));
    }

    /** This board without the cells that lie off it, and with states that the rule lacks lowered to its highest. */
    public Board fitted(Consumer<String> warnings) {
        Pattern cells = topology.clip(pattern);
        BigInteger lost = pattern.population().subtract(cells.population());
        if (lost.signum() > 0) {
            String count = lost.equals(BigInteger.ONE) ? "1 cell" : lost + " cells";
            warnings.accept("dropped " + count + " outside the board " + topology.suffix());
        }
        int highest = rule.states() - 1;
        if (cells.highestState() > highest) {
            warnings.accept(rule.name() + " has no state above " + highest + ", so higher states became " + highest);
            cells = cells.mapStates(state -> Math.min(state, highest));
        }
        return withPattern(cells);
    }
}
