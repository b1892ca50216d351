package org.lifebench.core.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.RuleSource;
import org.lifebench.core.spi.Context;

/** Keeps a pattern and the files of its rule together. */
public final class RuleFiles {
    private RuleFiles() {}

    /**
     * Writes a rule's files beside a pattern's, unless the rule is found there already. No file is replaced.
     *
     * @param context {@linkplain Context#near near} the pattern, and with no known rules
     */
    public static void supplyBeside(Path pattern, Board board, Context context) throws LifeException {
        if (board.rule().sources().isEmpty() || isFound(board, context)) {
            return;
        }
        for (RuleSource source : board.rule().sources()) {
            try {
                SafeFile.create(
                        pattern.resolveSibling(source.fileName()),
                        out -> out.write(source.text().getBytes(UTF_8)));
            } catch (IOException failure) {
                throw new LifeException(
                        "its rule file " + source.fileName() + " was not written: " + LifeException.describe(failure),
                        failure);
            }
        }
    }

    private static boolean isFound(Board board, Context context) {
        try {
            context.withWarnings(_ -> {}).emptyBoard(board.ruleText());
            return true;
        } catch (LifeException unknown) {
            return false;
        }
    }
}
