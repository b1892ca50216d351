package org.lifebench.core;

import java.util.Optional;

/** Notices when a run comes back to exactly the same cells, while keeping only one board (Brent's method). */
public final class Repeats {
    private Optional<Board> reference = Optional.empty();
    private long seen;

    public boolean has(Board board) {
        if (reference
                .filter(it -> board.isInStepWith(it) && it.pattern().equals(board.pattern()))
                .isPresent()) {
            return true;
        }
        if (Long.bitCount(++seen) == 1) {
            reference = Optional.of(board);
        }
        return false;
    }

    /** The generations since the board that this one {@linkplain #has repeats}. */
    public long since(Board board) {
        return board.generation().subtract(reference.orElseThrow().generation()).longValue();
    }
}
