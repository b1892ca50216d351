package org.lifebench.analysis;

import org.lifebench.analysis.internal.ash.Ash;
import org.lifebench.core.Board;
import org.lifebench.core.spi.CancelledException;
import org.lifebench.core.spi.Progress;

/** Proves that boards have settled: that they hold only periodic objects which will never meet. */
public final class Settlement {
    private Settlement() {}

    /** False also where it cannot be told: on a bounded board, under a rule whose objects cannot be told apart, or in the time. */
    public static boolean isProved(Board marked, Progress progress) {
        Board board = marked.unmarked();
        try {
            return Ash.suits(board.rule())
                    && !board.topology().isBounded()
                    && board.pattern().isWithinReach()
                    && !(board.rule().alternates() && board.isOddGeneration())
                    && new Ash(board.rule())
                            .split(board.pattern(), Ash.LONGEST_PERIOD, progress)
                            .isPresent();
        } catch (CancelledException outOfTime) {
            return false;
        }
    }
}
