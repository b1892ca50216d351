package org.lifebench.core.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.core.RuleSource;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.PatternWriter;

/** Keeps a pattern and the files of its rule together. */
public final class RuleFiles {
    private RuleFiles() {}

    /**
     * Writes a rule's files beside a pattern's, unless the rule is found there already or the pattern's file holds it. No file is replaced.
     *
     * @param context {@linkplain Context#near near} the pattern, and with no known rules
     */
    public static void supplyBeside(Path pattern, Contribution<PatternWriter> format, Board board, Context context)
            throws LifeException {
        if (board.rule().sources().isEmpty()
                || context.ruleNamedAs(board).isPresent()
                || format.call(it -> it.embeds(board, context))) {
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

    /** The first of the folders' files with that name, which may come from a pattern file and be anything. */
    public static Optional<Path> find(String fileName, List<Path> folders) {
        try {
            return RuleSource.isFileName(fileName)
                    ? folders.stream()
                            .map(folder -> folder.resolve(fileName))
                            .filter(Files::isRegularFile)
                            .findFirst()
                    : Optional.empty();
        } catch (InvalidPathException notAFileName) {
            return Optional.empty();
        }
    }
}
