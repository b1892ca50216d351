package org.lifebench.analysis;

import java.math.BigInteger;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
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
 * What it takes to put one shape in the place of every {@linkplain Copies copy} of another.
 *
 * @param added each copy's substitute, turned as the copy is and run to the same phase
 */
public record Replacement(Copies removed, Pattern added) {
    private static final long MOST_CELLS_ADDED = 50_000_000;

    /** @param substitute where it would go in the place of the shape itself */
    public static Replacement of(Pattern shape, Pattern substitute, Board board, Context context, Progress progress)
            throws LifeException {
        Board sought = board.withPattern(shape);
        List<ShapeSearch.Match> matches = new ShapeSearch(sought, context, progress).in(board, progress);
        if (substitute.population().doubleValue() * matches.size() > MOST_CELLS_ADDED || !substitute.isWithinReach()) {
            throw new LifeException("at most " + Counts.format(MOST_CELLS_ADDED) + " cells can be put in");
        }
        Bounds corner = sought.unmarked().pattern().bounds().orElseThrow();
        Board first = new Board(
                substitute.translate(corner.x().negate(), corner.y().negate()),
                board.rule(),
                Topology.UNBOUNDED,
                board.generation());
        Map<ShapeSearch.Form, Pattern> substitutes = new IdentityHashMap<>();
        PatternBuilder added = new PatternBuilder();
        for (ShapeSearch.Match match : matches) {
            progress.check();
            ShapeSearch.Form form = match.form();
            Pattern cells = substitutes.get(form);
            if (cells == null) {
                Board later = GuardedUniverse.evolve(first, BigInteger.valueOf(form.age()), context, progress);
                cells = form.motion().applyInPlace(withoutNewMarks(later, first));
                substitutes.put(form, cells);
            }
            cells.forEachRun((x, y, length, state) -> added.run(x + match.dx(), y + match.dy(), length, state));
        }
        return new Replacement(Copies.of(matches), added.build());
    }

    /** Under a History rule, running the substitute to its phase should leave no trail. */
    private static Pattern withoutNewMarks(Board later, Board first) {
        return later.pattern()
                .within(later.unmarked()
                        .pattern()
                        .overlay(first.pattern().without(first.unmarked().pattern())));
    }

    public int count() {
        return removed.places().size();
    }
}
