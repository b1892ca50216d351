package org.lifebench.simulation.edit;

import java.util.Optional;
import java.util.function.UnaryOperator;
import org.lifebench.core.Board;
import org.lifebench.core.Clip;
import org.lifebench.core.Pattern;

/**
 * Moves or turns a selection time after time. While nothing else changes the board, what was lifted stays apart from what
 * it passes over, and loses nothing by crossing a wall. Only the board's thread may use it.
 */
public final class Carry {
    private record Lifted(Pattern rest, Clip held, Pattern result) {}

    private Optional<Lifted> lifted = Optional.empty();

    public Board apply(Board board, Pattern selection, UnaryOperator<Clip> move) {
        Optional<Lifted> still = lifted.filter(
                it -> it.result().equals(board.pattern()) && it.held().shape().equals(selection));
        Pattern rest = still.map(Lifted::rest).orElseGet(() -> board.pattern().without(selection));
        Clip held = Wrapping.wrap(
                move.apply(still.map(Lifted::held).orElseGet(() -> Clip.cut(board, selection))), board.topology());
        Board result = PasteMode.OR.paste(board.withPattern(rest), held);
        lifted = Optional.of(new Lifted(rest, held, board.topology().clip(result.pattern())));
        return result;
    }
}
