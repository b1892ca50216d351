package org.lifebench.analysis;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.lifebench.analysis.internal.apgcode.Motion;
import org.lifebench.analysis.internal.figure.CellReader;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.Counts;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.PatternBuilder;
import org.lifebench.core.Topology;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.GuardedUniverse;
import org.lifebench.core.spi.Progress;

/**
 * The copies of a shape on a board, in any orientation and phase. A copy has the same cells, and no other cell touches them. Marks are ignored.
 *
 * @param places the rectangle of each, from the top down
 * @param cells those of them all
 */
public record Copies(List<Bounds> places, Pattern cells) {
    private static final long MOST_CELLS = 50_000_000;
    private static final long MOST_CELLS_SOUGHT = 100_000;
    private static final int LONGEST_PERIOD = 500;

    /** One form of the shape: each cell's x, y and state, counted from its first live cell, and then the dead cells round them. */
    private record Template(Pattern cells, long[] probes) {
        static Template of(Pattern form) {
            List<long[]> live = new ArrayList<>();
            form.forEachRun((x, y, length, state) ->
                    LongStream.range(x, x + length).forEach(column -> live.add(new long[] {column, y, state})));
            long left = live.getFirst()[0];
            long top = live.getFirst()[1];
            Pattern margin = IntStream.range(0, 9)
                    .mapToObj(i -> form.translate(i % 3 - 1, i / 3 - 1))
                    .reduce(Pattern.EMPTY, Pattern::overlay)
                    .without(form);
            margin.forEachRun((x, y, length, _) ->
                    LongStream.range(x, x + length).forEach(column -> live.add(new long[] {column, y, 0})));
            return new Template(
                    form.translate(-left, -top),
                    live.stream()
                            .flatMapToLong(cell -> LongStream.of(cell[0] - left, cell[1] - top, cell[2]))
                            .toArray());
        }

        boolean isAt(CellReader board, long x, long y) {
            for (int i = 0; i < probes.length; i += 3) {
                if (board.state(x + probes[i], y + probes[i + 1]) != probes[i + 2]) {
                    return false;
                }
            }
            return true;
        }
    }

    /** Looks for one shape in any number of patterns. */
    @FunctionalInterface
    public interface Finder {
        Copies in(Board board, Progress progress) throws LifeException;
    }

    public static Copies of(Pattern shape, Board board, Context context, Progress progress) throws LifeException {
        return finder(board.withPattern(shape), context, progress).in(board, progress);
    }

    /** A shape that is not periodic alone is sought only in the phase given. */
    public static Finder finder(Board marked, Context context, Progress progress) throws LifeException {
        Board shape = marked.unmarked();
        if (shape.rule().dependsOnPosition()) {
            throw new LifeException("copies cannot be sought in a rule that depends on where a cell is");
        }
        if (shape.pattern().isEmpty()) {
            throw new LifeException("select some live cells to find");
        }
        if (shape.pattern().population().doubleValue() > MOST_CELLS_SOUGHT) {
            throw new LifeException("at most " + Counts.format(MOST_CELLS_SOUGHT) + " cells can be sought");
        }
        List<Template> templates = forms(
                        new Board(shape.pattern().atOrigin(), shape.rule(), Topology.UNBOUNDED, shape.generation()),
                        context,
                        progress)
                .stream()
                .map(Template::of)
                .toList();
        return (board, watcher) -> find(templates, board.unmarked().pattern(), watcher);
    }

    private static Copies find(List<Template> templates, Pattern cells, Progress progress) throws LifeException {
        if (cells.population().doubleValue() > MOST_CELLS || !cells.isWithinReach()) {
            throw new LifeException(
                    "at most " + Counts.format(MOST_CELLS) + " cells can be searched, within 2^62 of the origin");
        }
        CellReader reader = new CellReader(cells);
        List<Bounds> places = new ArrayList<>();
        PatternBuilder found = new PatternBuilder();
        // A copy's first cell has a dead one on its left, and so starts a run.
        cells.forEachRun((x, y, _, _) -> {
            progress.check();
            templates.stream()
                    .filter(template -> template.isAt(reader, x, y))
                    .findFirst()
                    .ifPresent(template -> {
                        Pattern copy = template.cells().translate(x, y);
                        places.add(copy.bounds().orElseThrow());
                        copy.forEachRun(found::run);
                    });
        });
        return new Copies(List.copyOf(places), found.build());
    }

    private static Set<Pattern> forms(Board alone, Context context, Progress progress) throws LifeException {
        long period = Identifier.ifPeriodic(alone, LONGEST_PERIOD, context, progress::isCancelled)
                .map(Identity::period)
                .orElse(1L);
        Set<Pattern> forms = new LinkedHashSet<>();
        Board phase = alone;
        for (int age = 0; age < period; age++) {
            for (Motion motion : Motion.ofGrid(alone.rule())) {
                forms.add(motion.apply(phase.pattern()).atOrigin());
            }
            phase = GuardedUniverse.evolve(phase, BigInteger.ONE, context, progress::isCancelled);
        }
        return forms;
    }
}
