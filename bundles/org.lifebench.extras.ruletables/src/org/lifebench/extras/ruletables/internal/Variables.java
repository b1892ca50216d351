package org.lifebench.extras.ruletables.internal;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.lifebench.core.LifeException;

/** What the words of a table stand for: a state, or the states of a variable in the order that they were listed. */
final class Variables {
    /** States as a list, which orders the expansion of a repeated variable, and as a set. */
    record Value(List<Integer> states, BitSet set) {
        static Value of(Collection<Integer> states) {
            BitSet set = new BitSet();
            states.forEach(set::set);
            return new Value(List.copyOf(states), set);
        }
    }

    private final Map<String, Value> byName = new HashMap<>();
    private final List<Value> singles;

    Variables(int states) {
        this.singles = IntStream.range(0, states)
                .mapToObj(state -> Value.of(List.of(state)))
                .toList();
    }

    /** Reads {@code var name={0,1,other}}. The signs between the words are free, since real tables have slips in them. A later definition replaces an earlier one from there on. */
    void define(Line line) throws LifeException {
        String[] words = line.text().split("[\\s={},\\[\\]()]+");
        if (words.length < 3) {
            throw line.fault("a variable is written like var a={0,1,2}");
        }
        Set<Integer> states = new LinkedHashSet<>();
        for (int index = 2; index < words.length; index++) {
            states.addAll(valueOf(words[index], line).states());
        }
        byName.put(words[1], Value.of(states));
    }

    boolean has(String word) {
        return byName.containsKey(word);
    }

    Value valueOf(String word, Line line) throws LifeException {
        Value variable = byName.get(word);
        if (variable != null) {
            return variable;
        }
        if (!Line.isNumber(word)) {
            throw line.fault(Line.quote(word) + " is neither a state nor a variable defined above");
        }
        return only(line.integer(word, 0, singles.size() - 1, "a state"));
    }

    Value only(int state) {
        return singles.get(state);
    }
}
