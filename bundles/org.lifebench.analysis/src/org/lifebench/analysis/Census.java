package org.lifebench.analysis;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.lifebench.analysis.internal.ash.Ash;
import org.lifebench.analysis.internal.ash.Remains;
import org.lifebench.analysis.internal.ash.Seams;
import org.lifebench.analysis.internal.ash.Settler;
import org.lifebench.core.Board;
import org.lifebench.core.Counts;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.Topology;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.CancelledException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.GuardedUniverse;
import org.lifebench.core.spi.Progress;

/**
 * The objects that a board leaves.
 *
 * @param board where it was counted, which is some time after it settled. It has no marks.
 * @param settled if not, the rows are what could be made out when the limit was reached
 * @param rows the commonest first
 * @param cutShort how a limit of time or size affected it, as a clause, if it did
 */
public record Census(Board board, boolean settled, List<Row> rows, Optional<String> cutShort) {
    public static final long USUAL_GENERATIONS = 1 << 20;

    public static final Duration NO_TIME_LIMIT = Duration.ofDays(36_500);

    /** Stands for a cluster that is not periodic alone. */
    public static final String UNKNOWN = "zz_unknown";

    private static final long MOST_CELLS = 20_000_000;
    private static final int LONGEST_PERIOD_IF_UNSETTLED = 64;

    /** @param cells those of all its objects, where they are on the board */
    public record Row(String apgcode, long count, Pattern cells) {}

    /** @param time half of it is for running, and the rest for counting */
    public static Census of(Board marked, long mostGenerations, Duration time, Context context, Progress user)
            throws LifeException {
        Board start = marked.unmarked();
        Ash ash = Ash.of(start.rule());
        Progress timed = user.within(time);
        String limit = "the limit of " + Counts.of(time.toSeconds(), "second");
        Settler.Ending ending;
        Optional<String> cutShort = Optional.empty();
        try (GuardedUniverse universe = GuardedUniverse.start(start, Budget.standard(), context)) {
            try {
                ending = new Settler(ash).settle(universe, mostGenerations, MOST_CELLS, user.within(time.dividedBy(2)));
            } catch (CancelledException outOfTime) {
                user.check();
                universe.advance(
                        start.rule().alternates() && universe.generation().testBit(0)
                                ? BigInteger.ONE
                                : BigInteger.ZERO,
                        user);
                ending = new Settler.Ending(universe.board(), Optional.empty());
                cutShort = Optional.of("it was run no further because of " + limit);
            }
        }
        Board board = ending.board().withRule(marked.rule(), marked.topology());
        Pattern cells = board.pattern();
        if (cells.population().compareTo(BigInteger.valueOf(MOST_CELLS)) > 0 || !cells.isWithinReach()) {
            return new Census(
                    board,
                    false,
                    List.of(),
                    Optional.of("nothing was counted, since it has " + Counts.format(cells.population())
                            + " cells, and the limit is " + Counts.format(MOST_CELLS) + " within 2^62 of the origin"));
        }
        try {
            Remains remains = ending.remains().isPresent()
                    ? ending.remains().get()
                    : ash.splitAnyway(
                            board.topology().isBounded() ? Seams.unwrapped(board) : cells,
                            LONGEST_PERIOD_IF_UNSETTLED,
                            timed);
            return new Census(board, ending.remains().isPresent(), rowsOf(remains, board.topology()), cutShort);
        } catch (CancelledException outOfTime) {
            user.check();
            return new Census(
                    board,
                    false,
                    List.of(),
                    Optional.of("its " + Counts.format(cells.population()) + " cells could not be counted within "
                            + limit));
        }
    }

    private static List<Row> rowsOf(Remains remains, Topology topology) {
        Map<String, Long> counts =
                remains.apgcodes().collect(Collectors.groupingBy(code -> code, Collectors.counting()));
        List<Row> rows = new ArrayList<>();
        remains.cellsByCode()
                .forEach((code, cells) ->
                        rows.add(new Row(code, counts.getOrDefault(code, 0L), Seams.wrapped(cells, topology))));
        if (remains.unknownClusters() > 0) {
            rows.add(new Row(UNKNOWN, remains.unknownClusters(), Seams.wrapped(remains.unknownCells(), topology)));
        }
        rows.sort(Comparator.comparingLong(Row::count).reversed().thenComparing(Row::apgcode));
        return List.copyOf(rows);
    }

    /** One phrase for people. */
    public String summary() {
        return (settled ? "settled by" : "not settled at") + " generation " + Counts.format(board.generation())
                + cutShort.map(it -> "; " + it).orElse("");
    }

    public List<ObjectCount> counts() {
        return rows.stream()
                .map(row -> new ObjectCount(row.apgcode(), row.count(), List.of()))
                .toList();
    }
}
