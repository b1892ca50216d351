package org.lifebench.cli.internal;

import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.core.Board;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import picocli.CommandLine.Option;

/** {@code lifebench convert}. */
public final class ConvertCommand extends FileCommand {

    @Override
    void prepare() {
        if (output == null && outputFolder == null) {
            throw usage("convert needs -o or --out-dir");
        }
        super.prepare();
    }

    @Option(
            names = "--variant",
            paramLabel = "NAME",
            description = "Convert the rule and its states to plain, history, super or investigator.")
    @Nullable
    String variant;

    @Override
    Board start(Board read, Context context) throws LifeException {
        return variant instanceof String name
                ? movedOnto(read, Board.empty(context.variantOf(read.rule(), name), read.topology()), context)
                : read;
    }

    @Override
    Outcome process(Document document, Context context) {
        return new Outcome(document, Optional.empty(), 0);
    }
}
