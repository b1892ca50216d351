package org.lifebench.analysis;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.lifebench.analysis.internal.ash.Ash;
import org.lifebench.analysis.internal.ash.Remains;
import org.lifebench.analysis.internal.ash.Seams;
import org.lifebench.analysis.internal.ash.Settler;
import org.lifebench.core.Board;
import org.lifebench.core.Counts;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.GuardedUniverse;
import org.lifebench.core.spi.Progress;

/**
 * The objects that a board leaves.
 *
 * @param board where it was counted, which is some time after it settled
 * @param settled if not, the rows are what could be made out when the limit was reached
 * @param rows the commonest first
 */
public record Census(Board board, boolean settled, List<Row> rows) {
    public static final long USUAL_GENERATIONS = 1 << 20;

    /** Stands for a cluster that is not periodic alone. */
    public static final String UNKNOWN = "zz_unknown";

    private static final long MOST_CELLS = 20_000_000;
    private static final int LONGEST_PERIOD_IF_UNSETTLED = 64;

    /** @param cells those of all its objects, where they are on the board */
    public record Row(String apgcode, long count, Pattern cells) {}

    public static Census of(Board start, long mostGenerations, Context context, Progress progress)
            throws LifeException {
        Ash ash = Ash.of(start.rule());
        Settler.Ending ending;
        try (GuardedUniverse universe = GuardedUniverse.start(start, Budget.standard(), context)) {
            ending = new Settler(ash).settle(universe, mostGenerations, MOST_CELLS, progress);
        }
        Board board = ending.board();
        if (board.pattern().population().compareTo(BigInteger.valueOf(MOST_CELLS)) > 0
                || !board.pattern().isWithinReach()) {
            throw new LifeException("a census takes at most " + Counts.format(MOST_CELLS)
                    + " cells, within 2^62 of the origin, and generation " + Counts.format(board.generation()) + " has "
                    + Counts.format(board.pattern().population()));
        }
        Remains remains = ending.remains()
                .orElseGet(() -> ash.splitAnyway(
                        board.topology().isBounded() ? Seams.unwrapped(board) : board.pattern(),
                        LONGEST_PERIOD_IF_UNSETTLED));
        Map<String, Long> counts =
                remains.apgcodes().collect(Collectors.groupingBy(code -> code, Collectors.counting()));
        List<Row> rows = new ArrayList<>();
        remains.cellsByCode()
                .forEach((code, cells) ->
                        rows.add(new Row(code, counts.getOrDefault(code, 0L), Seams.wrapped(cells, board.topology()))));
        remains.unknown().stream()
                .reduce(Pattern::overlay)
                .ifPresent(cells ->
                        rows.add(new Row(UNKNOWN, remains.unknown().size(), Seams.wrapped(cells, board.topology()))));
        rows.sort(Comparator.comparingLong(Row::count).reversed().thenComparing(Row::apgcode));
        return new Census(board, ending.remains().isPresent(), List.copyOf(rows));
    }

    public List<ObjectCount> counts() {
        return rows.stream()
                .map(row -> new ObjectCount(row.apgcode(), row.count(), List.of()))
                .toList();
    }
}
