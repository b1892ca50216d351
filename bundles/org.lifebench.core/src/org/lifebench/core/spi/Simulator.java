package org.lifebench.core.spi;

import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;

/** A running universe behind its engine's guard. */
public final class Simulator implements Universe {
    private final Contribution<Engine> engine;
    private final Universe universe;

    private Simulator(Contribution<Engine> engine, Board board, Budget budget, Context context) throws LifeException {
        this.engine = engine;
        this.universe = engine.call(it -> it.start(board, budget, context));
    }

    /** Starts the first engine, by priority, that can run the board. */
    public static Simulator start(Board board, Budget budget, Context context) throws LifeException {
        return startFirst(context.catalog().engines(), board, budget, context);
    }

    /** The board so many generations later, for a run too short to need progress. */
    public static Board evolve(Board board, long generations, Context context) throws LifeException {
        return evolve(board, BigInteger.valueOf(generations), context, Progress.NONE);
    }

    /** The board so many generations later. It refuses if it is cancelled. */
    public static Board evolve(Board board, BigInteger generations, Context context, Progress progress)
            throws LifeException {
        try (Simulator simulator = start(board, Budget.standard(), context)) {
            simulator.advance(generations, progress);
            progress.check();
            return simulator.board();
        }
    }

    /** Starts the first of these engines that can run the board. */
    public static Simulator startFirst(List<Contribution<Engine>> engines, Board board, Budget budget, Context context)
            throws LifeException {
        Set<String> refusals = new LinkedHashSet<>();
        for (Contribution<Engine> engine : engines) {
            Optional<Optional<String>> answer = engine.probe(it -> it.refusal(board));
            if (answer.isPresent() && answer.get().isEmpty()) {
                return new Simulator(engine, board, budget, context);
            }
            answer.flatMap(refusal -> refusal).ifPresent(refusals::add);
        }
        throw new LifeException("no engine can run this board: " + String.join("; ", refusals));
    }

    /** Starts exactly this engine, or refuses. */
    public static Simulator start(Contribution<Engine> engine, Board board, Budget budget, Context context)
            throws LifeException {
        Optional<String> refusal = engine.call(it -> it.refusal(board));
        if (refusal.isPresent()) {
            throw new LifeException("the " + engine.id() + " engine cannot run this board: " + refusal.get());
        }
        return new Simulator(engine, board, budget, context);
    }

    public Descriptor engine() {
        return engine.descriptor();
    }

    @Override
    public void advance(BigInteger generations, Progress progress) throws LifeException {
        if (generations.signum() < 0) {
            throw new IllegalArgumentException("A universe cannot run backwards");
        }
        engine.call(_ -> {
            universe.advance(generations, progress);
            return universe;
        });
    }

    @Override
    public BigInteger generation() {
        return universe.generation();
    }

    @Override
    public Board board() {
        return universe.board();
    }

    @Override
    public void close() {
        engine.probe(_ -> {
            universe.close();
            return universe;
        });
    }
}
