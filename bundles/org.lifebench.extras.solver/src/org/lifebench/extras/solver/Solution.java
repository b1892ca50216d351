package org.lifebench.extras.solver;

import java.util.Locale;
import java.util.Optional;
import org.lifebench.core.Board;
import org.lifebench.core.Counts;

/**
 * What came of one attempt.
 *
 * @param answer it has been run on an engine, and does what was asked
 * @param smallest whether it is proved that no answer has fewer cells
 */
public record Solution(Result result, Optional<Board> answer, boolean smallest) {
    public enum Result {
        FOUND,
        /** It is proved that there is no answer, or no further one. */
        NONE,
        /** It was given up, and there may be an answer. */
        UNKNOWN;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** One clause for people. */
    public String summary(Problem problem) {
        return switch (result) {
            case FOUND ->
                "found " + problem.sought() + ", with "
                        + Counts.of(answer.orElseThrow().pattern().population().longValue(), "cell")
                        + (smallest ? ", the fewest possible" : "");
            case NONE -> "it is proved that there is no " + problem.sought().replaceFirst("^an? ", "");
            case UNKNOWN -> "gave up, so there may still be " + problem.sought();
        };
    }
}
