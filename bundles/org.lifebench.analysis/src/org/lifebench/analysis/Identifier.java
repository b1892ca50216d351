package org.lifebench.analysis;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.lifebench.analysis.Identity.Kind;
import org.lifebench.analysis.internal.apgcode.CanonicalApgcodes;
import org.lifebench.analysis.internal.ash.Ash;
import org.lifebench.analysis.internal.ash.Remains;
import org.lifebench.analysis.internal.growth.Growth;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.Repeats;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.GuardedUniverse;
import org.lifebench.core.spi.Progress;

/** Watches a copy of a board, generation by generation. Populations only suggest a period; cells confirm it. */
public final class Identifier {
    public static final long USUAL_GENERATIONS = 50_000;

    /** It gives up when the populations that it has seen add up to this many for each generation allowed. */
    private static final long CELLS_PER_GENERATION = 20_000;

    private static final int FIRST_LOOK = 48;
    private static final int LONGEST_PERIOD_IN_ASH = 1024;

    /** An apgcode is worked out for at most this many cells in all phases, and this long a side. */
    private static final long MOST_CELLS_ENCODED = 2_000_000;

    private static final BigInteger LONGEST_SIDE_ENCODED = BigInteger.valueOf(10_000);

    private final Board start;
    private final Context context;
    private final Progress progress;
    private final Ash ash;
    private final Repeats repeats = new Repeats();
    private long[] populations = new long[FIRST_LOOK];

    private Identifier(Board start, Context context, Progress progress) {
        this.start = start;
        this.context = context;
        this.progress = progress;
        this.ash = new Ash(start.rule());
    }

    /** @param mostGenerations a large pattern gets fewer */
    public static Identity identify(Board board, long mostGenerations, Context context, Progress progress)
            throws LifeException {
        try (GuardedUniverse universe = GuardedUniverse.start(board, Budget.standard(), context)) {
            return new Identifier(board, context, progress).watch(universe, mostGenerations);
        }
    }

    private Identity watch(GuardedUniverse universe, long mostGenerations) throws LifeException {
        double allowance = (double) CELLS_PER_GENERATION * mostGenerations;
        Board board = start;
        for (int age = 0, nextLook = FIRST_LOOK; ; age++) {
            BigInteger population = board.pattern().population();
            if (population.signum() == 0 && !board.rule().fillsEmptySpace()) {
                return Identity.of(Kind.DIES, 0, 0, 0, age, population, 0);
            }
            if (age > 0 && population.signum() > 0 && isLike(start, board)) {
                return periodic(age, board);
            }
            if (repeats.has(board)) {
                return settledInto(repeats.since(board));
            }
            allowance -= population.doubleValue();
            if (age >= Math.min(mostGenerations, Integer.MAX_VALUE / 4) || allowance < 0 && age > 0) {
                return Identity.of(Kind.UNKNOWN, 0, 0, 0, age, population, 0);
            }
            populations = age < populations.length ? populations : Arrays.copyOf(populations, 2 * age);
            populations[age] = population.longValue();
            if (age >= nextLook && (!board.rule().alternates() || !board.isOddGeneration())) {
                nextLook = age + age / 5;
                Optional<Identity> found = look(board, age);
                if (found.isPresent()) {
                    return found.get();
                }
            }
            board = next(universe);
        }
    }

    private Board next(GuardedUniverse universe) throws LifeException {
        universe.advance(BigInteger.ONE, progress);
        progress.check();
        return universe.board();
    }

    private static boolean isLike(Board one, Board other) {
        return one.isInStepWith(other)
                && one.pattern().population().equals(other.pattern().population())
                && one.pattern()
                        .atOrigin()
                        .bounds()
                        .equals(other.pattern().atOrigin().bounds())
                && one.pattern().atOrigin().equals(other.pattern().atOrigin());
    }

    private Identity periodic(int period, Board returned) throws LifeException {
        Bounds from = start.pattern().bounds().orElseThrow();
        Bounds to = returned.pattern().bounds().orElseThrow();
        long dx = to.x().subtract(from.x()).longValue();
        long dy = to.y().subtract(from.y()).longValue();
        boolean moves = dx != 0 || dy != 0;
        boolean encoded = start.pattern().population().doubleValue() * period <= MOST_CELLS_ENCODED
                && from.width().max(from.height()).compareTo(LONGEST_SIDE_ENCODED) <= 0;
        List<Pattern> phases = new ArrayList<>();
        Pattern envelope = Pattern.EMPTY;
        double changes = 0;
        try (GuardedUniverse universe = GuardedUniverse.start(start, Budget.standard(), context)) {
            Pattern phase = start.pattern();
            for (int age = 0; age < period; age++) {
                Pattern next = next(universe).pattern();
                changes += phase.unlike(next)
                        .overlay(next.unlike(phase))
                        .population()
                        .doubleValue();
                envelope = envelope.overlay(phase);
                if (encoded) {
                    phases.add(phase);
                }
                phase = next;
            }
        }
        Collections.rotate(phases, start.isOddGeneration() ? 1 : 0);
        return new Identity(
                moves ? Kind.SPACESHIP : period > 1 ? Kind.OSCILLATOR : Kind.STILL_LIFE,
                period,
                dx,
                dy,
                0,
                start.pattern().population(),
                0,
                OptionalDouble.of(changes / period),
                envelope,
                encoded ? Optional.of(new CanonicalApgcodes(start.rule()).of(phases, moves)) : Optional.empty());
    }

    /** The run is known to end in a cycle. It enters that where two copies, a period apart, first agree. */
    private Identity settledInto(long period) throws LifeException {
        Board ahead = GuardedUniverse.evolve(start, BigInteger.valueOf(period), context, progress);
        try (GuardedUniverse first = GuardedUniverse.start(start, Budget.standard(), context);
                GuardedUniverse second = GuardedUniverse.start(ahead, Budget.standard(), context)) {
            Board board = start;
            while (!board.pattern().equals(ahead.pattern())) {
                board = next(first);
                ahead = next(second);
            }
            return Identity.of(
                    Kind.SETTLES,
                    period,
                    0,
                    0,
                    board.generation().subtract(start.generation()).longValue(),
                    board.pattern().population(),
                    0);
        }
    }

    /** Asks whether the population has been repeating, or growing evenly, and if so whether the cells bear that out. */
    private Optional<Identity> look(Board board, int age) throws LifeException {
        OptionalInt rhythm = IntStream.rangeClosed(1, age / 6)
                .filter(period -> hasRhythm(period, age))
                .findFirst();
        if (rhythm.isEmpty()
                || !Ash.suits(board.rule())
                || board.topology().isBounded()
                || !board.pattern().isWithinReach()) {
            return Optional.empty();
        }
        long gain = populations[age] - populations[age - rhythm.getAsInt()];
        if (gain > 0) {
            return Growth.of(board, rhythm.getAsInt(), ash, context, progress)
                    .map(engine -> Identity.of(
                            engine.dx() == 0 && engine.dy() == 0 ? Kind.GUN : Kind.PUFFER,
                            engine.period(),
                            engine.dx(),
                            engine.dy(),
                            0,
                            start.pattern().population(),
                            0));
        }
        Optional<Remains> remains =
                gain < 0 ? Optional.empty() : ash.split(board.pattern(), Math.min(age, LONGEST_PERIOD_IN_ASH));
        return remains.isPresent() ? settledAs(remains.get(), age) : Optional.empty();
    }

    private boolean hasRhythm(int period, int age) {
        long gain = populations[age] - populations[age - period];
        return IntStream.range(0, Math.max(3 * period, age / 6))
                .allMatch(back -> populations[age - back] - populations[age - back - period] == gain);
    }

    /** It settled at the first generation that holds just what is left, run backwards. */
    private Optional<Identity> settledAs(Remains remains, int age) throws LifeException {
        int earliest = age;
        while (earliest > 0 && populations[earliest - 1] == remains.populationAfter(earliest - 1 - age)) {
            earliest--;
        }
        Board board = GuardedUniverse.evolve(start, BigInteger.valueOf(earliest), context, progress);
        try (GuardedUniverse universe = GuardedUniverse.start(board, Budget.standard(), context)) {
            for (; earliest < age && !board.pattern().equals(remains.after(earliest - age)); earliest++) {
                board = next(universe);
            }
        }
        // If it was all there from the start and stays together, it is periodic, and will be seen to be.
        return earliest == 0 && remains.isRigid()
                ? Optional.empty()
                : Optional.of(Identity.of(
                        Kind.SETTLES,
                        remains.period(),
                        0,
                        0,
                        earliest,
                        board.pattern().population(),
                        remains.ships()));
    }
}
