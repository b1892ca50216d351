package org.lifebench.rulelab;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lifebench.core.LifeException;
import org.lifebench.core.Rule;
import org.lifebench.core.support.Neighbourhood;

/**
 * A rule as MCell's Weighted Life states it.
 *
 * @param cells the nine weights, in reading order
 */
public record Weights(List<Integer> cells, SortedSet<Integer> birth, SortedSet<Integer> survival, int states) {
    public static final List<String> POSITIONS = List.of("NW", "NN", "NE", "WW", "ME", "EE", "SW", "SS", "SE");

    private static final String TOKEN = "(" + String.join("|", POSITIONS) + "|HI|RS|RB)-?[0-9]{1,4}";

    /** Those in the rule's text, or weights of 1 if it only counts neighbours. Others are not sought. */
    public static Optional<Weights> of(Rule rule) {
        return Design.of(rule)
                .flatMap(design -> written(rule)
                        .or(() -> design.isTotalistic() ? Optional.of(counting(design)) : Optional.empty()));
    }

    /** Those in the rule's text, if it is in this notation. */
    static Optional<Weights> written(Rule rule) {
        List<String> tokens = Stream.of(rule.name()
                        .toUpperCase(Locale.ROOT)
                        .replaceAll("\\s", "")
                        .replaceFirst("^W(?=[A-Z]{2})", "")
                        .split(","))
                .filter(token -> !token.isEmpty())
                .toList();
        if (!tokens.stream().allMatch(token -> token.matches(TOKEN))) {
            return Optional.empty();
        }
        List<Integer> cells = POSITIONS.stream()
                .map(position ->
                        numbers(tokens, position).reduce((_, last) -> last).orElse(position.equals("ME") ? 0 : 1))
                .toList();
        return Optional.of(new Weights(
                cells,
                new TreeSet<>(numbers(tokens, "RB").toList()),
                new TreeSet<>(numbers(tokens, "RS").toList()),
                rule.states()));
    }

    private static Stream<Integer> numbers(List<String> tokens, String key) {
        return tokens.stream()
                .filter(token -> token.startsWith(key))
                .map(token -> Integer.valueOf(token.substring(key.length())));
    }

    /** The nearest to a design: its neighbours weigh 1, and its counts are the sums. */
    public static Weights counting(Design design) {
        return new Weights(
                IntStream.range(0, POSITIONS.size())
                        .mapToObj(cell -> design.neighbours().mask >> 8 - cell & 1)
                        .toList(),
                new TreeSet<>(design.counts(Fate.BIRTH)),
                new TreeSet<>(design.counts(Fate.SURVIVAL)),
                design.states());
    }

    /** Reads what a user typed: a number for each weight, and lists of sums with spaces or commas between. */
    public static Weights parse(List<String> cells, String birth, String survival, int states) throws LifeException {
        List<Integer> weights = new ArrayList<>();
        for (String cell : cells) {
            weights.add(number(cell.strip()));
        }
        return new Weights(weights, sums(birth), sums(survival), states);
    }

    private static SortedSet<Integer> sums(String text) throws LifeException {
        SortedSet<Integer> sums = new TreeSet<>();
        for (String word : text.split("[,\\s]+")) {
            if (!word.isEmpty()) {
                sums.add(number(word));
            }
        }
        return sums;
    }

    private static int number(String text) throws LifeException {
        if (!text.matches("-?[0-9]{1,4}")) {
            throw new LifeException("\"" + text + "\" is not a whole number of up to four digits");
        }
        return Integer.parseInt(text);
    }

    /** The sums that a cell can have. One below 0 counts as 0. */
    public SortedSet<Integer> reachable(Fate fate) {
        return Neighbourhood.MOORE.blocks().stream()
                .map(block -> Math.max(
                        0,
                        IntStream.range(0, cells.size())
                                .map(cell -> cells.get(cell) * ((block | fate.centre) >> 8 - cell & 1))
                                .sum()))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    public String text() {
        return Stream.of(
                        IntStream.range(0, cells.size()).mapToObj(cell -> POSITIONS.get(cell) + cells.get(cell)),
                        Stream.of("HI" + (states == 2 ? 0 : states)),
                        survival.stream().map(sum -> "RS" + sum),
                        birth.stream().map(sum -> "RB" + sum))
                .flatMap(tokens -> tokens)
                .collect(Collectors.joining(","));
    }
}
