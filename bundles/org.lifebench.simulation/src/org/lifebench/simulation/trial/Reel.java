package org.lifebench.simulation.trial;

import java.math.BigInteger;
import java.util.Optional;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Progress;
import org.lifebench.core.spi.Simulator;

/** A board that plays over and over, for a preview. One thread at a time may use it. */
public final class Reel implements AutoCloseable {
    private static final Budget BUDGET = new Budget(1, 256L << 20);

    /** How many frames an empty board stays, so that it is seen to have died. */
    private static final int LINGER = 6;

    private final Board start;
    private final int length;
    private final Context context;
    private Optional<Simulator> simulator = Optional.empty();
    private int framesLeft;

    /** @param length how many frames it plays before it starts again */
    public Reel(Board start, int length, Context context) {
        this.start = start;
        this.length = length;
        this.context = context;
    }

    /** A board that cannot be run stays at its start. A rule that alternates goes two generations, or it would flash. */
    public Board next(Progress progress) {
        try {
            if (framesLeft-- == 0) {
                close();
                framesLeft = length;
                simulator = Optional.of(Simulator.start(start, BUDGET, context));
            } else if (simulator.isPresent()) {
                simulator.get().advance(start.rule().alternates() ? BigInteger.TWO : BigInteger.ONE, progress);
            }
        } catch (LifeException refusal) {
            close();
        }
        Board board = simulator.map(Simulator::board).orElse(start);
        framesLeft = board.pattern().isEmpty() ? Math.min(framesLeft, LINGER) : framesLeft;
        return board;
    }

    @Override
    public void close() {
        simulator.ifPresent(Simulator::close);
        simulator = Optional.empty();
    }
}
