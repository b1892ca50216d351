package org.lifebench.simulation.edit;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.lifebench.core.Board;
import org.lifebench.core.Clip;
import org.lifebench.core.LifeException;
import org.lifebench.core.Pattern;

/**
 * Moves, turns or evolves a selection time after time. While nothing else changes the board, what was lifted stays apart from what
 * it passes over, and loses nothing by crossing a wall. Only the board's thread may use it.
 */
public final class Carry {
    /** A board with its selection. */
    public record Carried(Board board, Pattern selection) {}

    /** Gives what the cells become, when they are alone on the board. */
    @FunctionalInterface
    public interface Evolution {
        Pattern of(Board alone) throws LifeException;
    }

    private record Lifted(Pattern rest, Clip held, Pattern result) {}

    private Optional<Lifted> lifted = Optional.empty();

    public Board apply(Board board, Pattern selection, UnaryOperator<Clip> move) {
        Lifted up = lift(board, selection);
        return put(board, up.rest(), Wrapping.wrap(move.apply(up.held()), board.topology()));
    }

    /**
     * The selection stays while it holds the cells. Otherwise it becomes the rectangle round them, without the cells of others.
     * Marks stay where they are.
     */
    public Carried evolve(Board board, Pattern selection, Evolution evolution) throws LifeException {
        Lifted up = lift(board, selection);
        Pattern cells = up.held().cells();
        Pattern marks = cells.without(board.withPattern(cells).unmarked().pattern());
        Pattern after = marks.overlay(Wrapping.wrap(evolution.of(board.withPattern(cells)), board.topology()));
        Pattern live = after.within(board.withPattern(after).unmarked().pattern());
        Pattern rest = up.rest().overlay(after.without(live));
        Pattern others = board.withPattern(rest).unmarked().pattern().without(live);
        Pattern shape = live.without(selection).isEmpty()
                ? selection
                : Pattern.filled(live.bounds().orElseThrow(), 1).without(others);
        return new Carried(put(board, rest, new Clip(live, shape, board.rule())), shape);
    }

    private Lifted lift(Board board, Pattern selection) {
        return lifted.filter(it ->
                        it.result().equals(board.pattern()) && it.held().shape().equals(selection))
                .orElseGet(() ->
                        new Lifted(board.pattern().without(selection), Clip.cut(board, selection), Pattern.EMPTY));
    }

    private Board put(Board board, Pattern rest, Clip held) {
        Board result = PasteMode.OR.paste(board.withPattern(rest), held);
        lifted = Optional.of(new Lifted(rest, held, board.topology().clip(result.pattern())));
        return result;
    }
}
