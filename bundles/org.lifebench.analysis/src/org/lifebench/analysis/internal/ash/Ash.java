package org.lifebench.analysis.internal.ash;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lifebench.analysis.internal.figure.Cycle;
import org.lifebench.analysis.internal.figure.Piece;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.PatternBuilder;
import org.lifebench.core.Rule;
import org.lifebench.core.support.LongBounds;

/**
 * Proves that cells have settled, by splitting them into objects that are each periodic alone and will never meet. The cells
 * must be those of an even generation if the rule alternates. Not thread-safe.
 */
public final class Ash {
    private static final int WIDEST_RADIUS = 10;

    /** What is not periodic alone may be part of something larger. It gathers what lies this near, in radii, until it is. */
    private static final int[] REACHES = {4, 7, 12, 24};

    private record Run(LongBounds box, int state) {}

    /** Cells that are taken together, and their cycle if they have one. */
    private record Group(List<Run> runs, LongBounds box, Optional<Cycle> cycle) {
        LongBounds envelope() {
            return cycle.orElseThrow().envelope().moved(box.left(), box.top());
        }
    }

    private final FigureCache figures;
    private final int radius;

    public Ash(Rule rule) {
        this.figures = new FigureCache(rule);
        this.radius = rule.radius();
    }

    /** Nothing if the cells have not settled, or hold an object with a longer period. */
    public Optional<Remains> split(Pattern cells, int longestPeriod) {
        List<Group> groups = groups(cells, longestPeriod);
        return groups.stream().allMatch(group -> group.cycle().isPresent()) && !anyCollision(groups)
                ? Optional.of(remains(groups))
                : Optional.empty();
    }

    /** The objects that can be made out, whatever else there is and whatever is to come. */
    public Remains splitAnyway(Pattern cells, int longestPeriod) {
        return remains(groups(cells, longestPeriod));
    }

    /** The cells of the clusters that are not periodic alone: a gun's or a puffer's engine. */
    public Pattern restless(Pattern cells, int longestPeriod) {
        return patternOf(clusters(cells, longestPeriod).stream()
                .filter(group -> group.cycle().isEmpty())
                .flatMap(group -> group.runs().stream()));
    }

    private static Pattern patternOf(Stream<Run> runs) {
        PatternBuilder cells = new PatternBuilder();
        runs.forEach(run -> cells.run(
                run.box().left(), run.box().top(), run.box().right() - run.box().left(), run.state()));
        return cells.build();
    }

    private Remains remains(List<Group> groups) {
        List<FigureCache.Specimen> objects = new ArrayList<>();
        List<Pattern> unknown = new ArrayList<>();
        for (Group group : groups) {
            group.cycle()
                    .ifPresentOrElse(
                            cycle -> figures.objectsIn(cycle)
                                    .forEach(object -> objects.add(object.moved(
                                            group.box().left(), group.box().top()))),
                            () -> unknown.add(patternOf(group.runs().stream())));
        }
        return new Remains(objects, unknown);
    }

    private List<Group> clusters(Pattern cells, int longestPeriod) {
        List<Run> runs = new ArrayList<>();
        cells.forEachRun((x, y, length, state) -> runs.add(new Run(new LongBounds(x, y, x + length, y + 1), state)));
        return Clusters.gather(runs, Run::box, 2 * radius, (_, _) -> true).stream()
                .map(cluster -> group(cluster, longestPeriod))
                .toList();
    }

    private List<Group> groups(Pattern cells, int longestPeriod) {
        List<Group> groups = clusters(cells, longestPeriod);
        for (int reach : REACHES) {
            if (groups.stream().anyMatch(group -> group.cycle().isEmpty())) {
                groups = merged(
                        Clusters.gather(
                                groups,
                                Group::box,
                                reach * radius,
                                (one, other) ->
                                        one.cycle().isEmpty() || other.cycle().isEmpty()),
                        longestPeriod);
            }
        }
        // Neighbours that keep pace may touch in some other phase, so they are tried together.
        for (int before = 0; before != groups.size(); ) {
            before = groups.size();
            groups = merged(
                    Clusters.gather(
                            groups,
                            group -> group.cycle().isPresent() ? group.envelope() : group.box(),
                            2 * radius,
                            (one, other) -> one.cycle().isPresent()
                                    && other.cycle().isPresent()
                                    && one.cycle()
                                            .get()
                                            .keepsPaceWith(other.cycle().get())),
                    longestPeriod);
        }
        return groups;
    }

    private List<Group> merged(Collection<List<Group>> gathered, int longestPeriod) {
        return gathered.stream()
                .map(members -> members.size() == 1
                        ? members.getFirst()
                        : group(
                                members.stream()
                                        .flatMap(it -> it.runs().stream())
                                        .toList(),
                                longestPeriod))
                .toList();
    }

    private Group group(List<Run> runs, int longestPeriod) {
        LongBounds box = runs.getFirst().box();
        for (Run run : runs) {
            box = box.union(run.box());
        }
        if (Math.max(box.right() - box.left(), box.bottom() - box.top()) > Piece.LONGEST_SIDE) {
            return new Group(runs, box, Optional.empty());
        }
        Piece piece = Piece.in(box, visitor -> {
            for (Run run : runs) {
                for (long x = run.box().left(); x < run.box().right(); x++) {
                    visitor.visit(x, run.box().top(), run.state());
                }
            }
        });
        return new Group(runs, box, figures.cycle(piece.figure(), longestPeriod));
    }

    private boolean anyCollision(List<Group> groups) {
        return groups.stream()
                .filter(ship -> ship.cycle().orElseThrow().moves())
                .anyMatch(ship -> groups.stream().anyMatch(other -> mayMeet(ship, other)));
    }

    /** Each is taken as a box that glides evenly, and is large enough to hold it whatever its phase. */
    private boolean mayMeet(Group ship, Group other) {
        Cycle mine = ship.cycle().orElseThrow();
        Cycle theirs = other.cycle().orElseThrow();
        if (mine.keepsPaceWith(theirs)) {
            return false;
        }
        LongBounds one = ship.envelope().union(ship.envelope().moved(-mine.dx(), -mine.dy()));
        LongBounds two = other.envelope().union(other.envelope().moved(-theirs.dx(), -theirs.dy()));
        double[] across = overlap(
                two.left() - one.right(),
                two.right() - one.left(),
                (double) mine.dx() / mine.period() - (double) theirs.dx() / theirs.period());
        double[] down = overlap(
                two.top() - one.bottom(),
                two.bottom() - one.top(),
                (double) mine.dy() / mine.period() - (double) theirs.dy() / theirs.period());
        return Math.max(Math.max(across[0], down[0]), 0) <= Math.min(across[1], down[1]);
    }

    /** From when until when a point that starts at 0 is within reach of the span. */
    private double[] overlap(long from, long to, double speed) {
        double low = from - 2.0 * radius;
        double high = to + 2.0 * radius;
        if (speed == 0) {
            return new double[] {0, low <= 0 && high >= 0 ? Double.POSITIVE_INFINITY : -1};
        }
        return new double[] {Math.min(low / speed, high / speed), Math.max(low / speed, high / speed)};
    }

    /** Objects are stepped cell by cell and in empty space, which is hopeless for some rules. */
    public static boolean suits(Rule rule) {
        return rule.radius() <= WIDEST_RADIUS && !rule.fillsEmptySpace();
    }

    public static Ash of(Rule rule) throws LifeException {
        if (!suits(rule)) {
            throw new LifeException(
                    "objects cannot be told apart in a rule that fills empty space, or has a radius above "
                            + WIDEST_RADIUS);
        }
        return new Ash(rule);
    }
}
