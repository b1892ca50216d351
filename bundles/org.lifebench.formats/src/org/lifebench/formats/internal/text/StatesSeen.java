package org.lifebench.formats.internal.text;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lifebench.core.Rule;
import org.lifebench.core.spi.FormatException;

/** Where each state is first used. A rule may be given after the cells, so they are judged by it at the end. */
public final class StatesSeen {
    private final long[] firstLines = new long[Rule.MAX_STATES];
    private final Lines lines;

    public StatesSeen(Lines lines) {
        this.lines = lines;
    }

    public void note(int state) throws FormatException {
        if (state >= firstLines.length) {
            throw lines.fault(
                    "state " + state + " is used, but the highest state of any rule is " + (Rule.MAX_STATES - 1));
        }
        if (firstLines[state] == 0) {
            firstLines[state] = lines.number();
        }
    }

    public void requireIn(Rule rule) throws FormatException {
        Optional<Integer> first = IntStream.range(rule.states(), firstLines.length)
                .filter(state -> firstLines[state] > 0)
                .boxed()
                .min(Comparator.comparingLong(state -> firstLines[state]));
        if (first.isPresent()) {
            throw new FormatException(
                    firstLines[first.get()],
                    "state " + first.get() + " is used, but the rule's highest state is " + (rule.states() - 1));
        }
    }
}
