package org.lifebench.rulelab;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.Rule;
import org.lifebench.core.Topology;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.GuardedUniverse;
import org.lifebench.core.spi.Progress;
import org.lifebench.core.support.Neighbourhood;
import org.lifebench.simulation.edit.RandomFill;

/** Soups for seeing what a rule does, and rules to try beside it. */
public final class Trials {
    private static final int PERCENT = 40;
    private static final int GENERATIONS = 200;
    private static final int SOUPS = 3;
    private static final int SIDE_PER_RADIUS = 24;
    private static final int LARGEST_SIDE = 192;

    private Trials() {}

    /** A torus with a square of random cells in its middle, which is the same for every rule. */
    public static Board soup(Rule rule, int side, long seed) {
        return random(Board.empty(rule, new Topology(Topology.Kind.TORUS, side, side)), side * 5 / 8, seed);
    }

    /** A square of random cells round the origin. */
    public static Board random(Board empty, int side, long seed) {
        try {
            return new RandomFill(PERCENT, RandomFill.Symmetry.NONE, seed).square(empty, side);
        } catch (LifeException tooLarge) {
            throw new IllegalArgumentException(tooLarge);
        }
    }

    /** Whether most soups grow without end: in twice the time, to far more than twice their start. */
    public static boolean explodes(Rule rule, Context context, Progress progress) throws LifeException {
        int exploded = 0;
        for (int seed = 0; seed < SOUPS; seed++) {
            Board start = random(
                    Board.empty(rule, Topology.UNBOUNDED).unmarked(),
                    Math.min(SIDE_PER_RADIUS * rule.radius(), LARGEST_SIDE),
                    seed);
            // What a wide rule gains in reach it gives up in time, so that the soup stays small.
            BigInteger half = BigInteger.valueOf(2 * Math.ceilDiv(GENERATIONS / 2, rule.radius()));
            Board midway = GuardedUniverse.evolve(start, half, context, progress);
            double late = cells(GuardedUniverse.evolve(midway, half, context, progress));
            exploded += late > 1.7 * cells(midway) && late > 5 * cells(start) ? 1 : 0;
        }
        return 2 * exploded > SOUPS;
    }

    private static double cells(Board board) {
        return board.pattern().population().doubleValue();
    }

    /** Rules that differ from it in one count, or in one arrangement if it tells those apart. */
    public static List<Design> near(Design design, List<Arrangement> isotropic, int most, Random random) {
        List<Arrangement> arrangements = design.neighbours() == Neighbourhood.MOORE
                        && design.transitions().isIsotropic()
                ? isotropic
                : Arrangement.each(design.neighbours());
        List<Design> all = new ArrayList<>();
        for (Fate fate : Fate.values()) {
            if (design.isTotalistic()) {
                IntStream.rangeClosed(0, design.neighbours().size())
                        .forEach(count ->
                                all.add(design.withCount(fate, count, design.share(fate, count) == Design.Share.NONE)));
            } else {
                arrangements.forEach(it -> all.add(design.toggled(fate, it.blocks())));
            }
        }
        all.removeIf(it -> it.gives(Fate.BIRTH, 0) && !design.gives(Fate.BIRTH, 0));
        Collections.shuffle(all, random);
        return List.copyOf(all.subList(0, Math.min(most, all.size())));
    }

    /** Different rules with its neighbours and states. Their first birth is at 2 or 3, where the lively ones are. */
    public static List<Design> random(Design like, int count, Random random) {
        Set<Design> found = new LinkedHashSet<>();
        while (found.size() < count) {
            int firstBirth =
                    like.neighbours() == Neighbourhood.MOORE && (like.states() == 2 || random.nextBoolean()) ? 3 : 2;
            Design design = like;
            for (int live = 0; live <= like.neighbours().size(); live++) {
                design = design.withCount(
                                Fate.BIRTH, live, live == firstBirth || live > firstBirth && random.nextInt(4) == 0)
                        .withCount(Fate.SURVIVAL, live, random.nextInt(5) < 2);
            }
            found.add(design);
        }
        return List.copyOf(found);
    }
}
