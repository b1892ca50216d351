package org.lifebench.engine.internal.auto;

import java.math.BigInteger;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;
import org.lifebench.core.TableRule;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.OverBudgetException;
import org.lifebench.core.spi.Progress;
import org.lifebench.core.spi.Universe;
import org.lifebench.engine.internal.MeteredUniverse;
import org.lifebench.engine.internal.hash.HashUniverse;
import org.lifebench.engine.internal.kernel.Kernels;
import org.lifebench.engine.internal.tile.TileUniverse;

/** Moves a board between tiles and HashLife, as {@link EngineTrials} decides or as one of them runs out of memory. */
final class AutoUniverse implements Universe {
    /** A pattern with this many leaves, most of them repeats, starts on HashLife. */
    private static final double MANY_LEAVES = 2000;

    private static final double FEWEST_REPEATS = 2;

    /** A small pattern that is asked to go this far at once starts on HashLife too: nothing else is likely to get there. */
    private static final BigInteger LONG_RUN = BigInteger.ONE.shiftLeft(20);

    private static final double FEW_LEAVES = 200;

    private final Budget budget;
    private EngineTrials trials = new EngineTrials();

    /** A corner of the first pattern's own squares. A file's regularity follows that grid, so HashLife keeps to it. */
    private final BigInteger gridX;

    private final BigInteger gridY;

    /** Kept between trials for its remembered results, while it is small. */
    private @Nullable HashUniverse hash;

    private MeteredUniverse running;
    private Turn turn;
    private boolean onTrial;
    private boolean fresh = true;

    /** The generation at which an engine last ran out of memory. */
    private Optional<BigInteger> overBudgetAt = Optional.empty();

    AutoUniverse(Board board, Budget budget) throws OverBudgetException {
        this.budget = budget;
        this.gridX = board.pattern().left();
        this.gridY = board.pattern().top();
        Optional<MeteredUniverse> tiles = startsOnTiles(board) ? tiles(board) : Optional.empty();
        this.running = tiles.isPresent() ? tiles.get() : hash(board);
        this.turn = new Turn(running, trials.turn(), false);
    }

    /** With no compiled kernel, tiles are never much the faster, and often many times the slower. */
    private static boolean startsOnTiles(Board board) {
        return board.rule() instanceof TableRule && !isRegular(board.pattern());
    }

    private static boolean isRegular(Pattern pattern) {
        LeafCount count = LeafCount.of(pattern);
        return count.leaves() > MANY_LEAVES && count.leaves() > FEWEST_REPEATS * count.distinct();
    }

    @Override
    public void advance(BigInteger generations, Progress progress) throws LifeException {
        BigInteger goal = generation().add(generations);
        if (fresh && onTiles() && generations.compareTo(LONG_RUN) >= 0 && running.leaves() < FEW_LEAVES) {
            handOver();
        }
        fresh &= generations.signum() == 0;
        while (generation().compareTo(goal) < 0 && !progress.isCancelled()) {
            try {
                if (turn.isOver()) {
                    nextTurn(goal.subtract(generation()).doubleValue());
                }
                turn.run(goal.subtract(generation()), progress);
            } catch (OverBudgetException full) {
                boolean bothFailed = overBudgetAt.equals(Optional.of(generation()));
                overBudgetAt = Optional.of(generation());
                if (bothFailed || !handOver()) {
                    throw full;
                }
            }
        }
    }

    private void nextTurn(double remaining) throws OverBudgetException {
        if (onTrial) {
            EngineTrials.Verdict verdict = trials.endTrial(onTiles(), turn.cost(), turn.rate(), turn.growth());
            if (verdict == EngineTrials.Verdict.GO_ON) {
                turn = new Turn(running, 2 * turn.cost(), true);
                return;
            }
            if (verdict == EngineTrials.Verdict.LOST) {
                changeOver(board());
            }
            beginTurn();
            return;
        }
        double allowance = trials.endTurn(onTiles(), turn.cost(), turn.rate(), remaining, running);
        if (allowance > 0 && changeOver(board())) {
            onTrial = true;
            turn = new Turn(running, allowance, true);
        } else {
            beginTurn();
        }
    }

    private void beginTurn() {
        onTrial = false;
        turn = new Turn(running, trials.turn(), false);
    }

    /** Gives the board to the other engine with no trial, if that can hold it. */
    boolean handOver() throws OverBudgetException {
        boolean changed = changeOver(board());
        beginTurn();
        return changed;
    }

    boolean onTiles() {
        return running != hash;
    }

    /** Returns false, and changes nothing, if the other engine cannot hold the board. */
    private boolean changeOver(Board board) throws OverBudgetException {
        if (onTiles()) {
            MeteredUniverse tiles = running;
            running = hash(board);
            tiles.close();
            budget.require(0);
            return true;
        }
        Optional<MeteredUniverse> tiles = tiles(board);
        HashUniverse idle = hash;
        if (tiles.isPresent() && idle != null && idle.bytes() > budget.memory() / 8) {
            hash = null;
            budget.cache(0);
        }
        running = tiles.orElse(running);
        return tiles.isPresent();
    }

    private HashUniverse hash(Board board) throws OverBudgetException {
        HashUniverse kept = hash;
        HashUniverse universe = kept != null ? kept : new HashUniverse(board.rule(), gridX, gridY, budget);
        universe.take(board);
        hash = universe;
        return universe;
    }

    private Optional<MeteredUniverse> tiles(Board board) {
        try {
            return TileUniverse.refusal(board).isPresent()
                    ? Optional.empty()
                    : Optional.of(new TileUniverse(board, Kernels.fastest(board.rule()), budget));
        } catch (OverBudgetException tooLarge) {
            return Optional.empty();
        }
    }

    @Override
    public BigInteger generation() {
        return running.generation();
    }

    @Override
    public Board board() {
        return running.board();
    }

    @Override
    public BigInteger population() {
        return running.population();
    }

    @Override
    public Optional<Bounds> bounds() {
        return running.bounds();
    }

    @Override
    public int state(long x, long y) {
        return running.state(x, y);
    }

    @Override
    public boolean edit(Pattern erased, Pattern added) throws LifeException {
        return running.edit(erased, added);
    }

    /** A board of the same generation is an edit, and the run goes on. Any other starts a new run, if it would start on the present engine. */
    @Override
    public boolean load(Board board) throws LifeException {
        boolean edited = running instanceof TileUniverse tiles
                ? tiles.editInto(board)
                : board.generation().equals(generation()) && running.load(board);
        if (edited) {
            return true;
        }
        try {
            if (onTiles() != startsOnTiles(board) || !running.load(board)) {
                return false;
            }
        } catch (OverBudgetException tooLargeForTiles) {
            return false;
        }
        trials = new EngineTrials();
        fresh = true;
        overBudgetAt = Optional.empty();
        beginTurn();
        return true;
    }

    @Override
    public void close() {
        running.close();
    }
}
