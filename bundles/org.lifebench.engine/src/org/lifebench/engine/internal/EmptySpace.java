package org.lifebench.engine.internal;

import java.util.Optional;
import org.lifebench.core.Board;

/** The limit of the engines that look only near live cells. */
public final class EmptySpace {
    private EmptySpace() {}

    public static Optional<String> refusal(Board board) {
        return board.rule().fillsEmptySpace() ? Optional.of("its rule fills empty space") : Optional.empty();
    }
}
