package org.lifebench.cli.internal;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Catalog;
import org.lifebench.core.spi.Context;
import picocli.CommandLine.Option;

/** A command that reads each file, does something to it, and may write the result. */
abstract class FileCommand extends InputCommand {

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write here, or to standard output for -.")
    @Nullable
    String output;

    @Option(names = "--out-dir", paramLabel = "DIR", description = "Write each result into this folder.")
    @Nullable
    Path outputFolder;

    @Option(
            names = "--to",
            paramLabel = "FORMAT",
            description =
                    "A format's id or extension, with .gz to compress. By default, the output's extension or rle.")
    @Nullable
    String format;

    @Option(names = "--portable", description = "Write the rule as the shortest equal one that Golly reads.")
    boolean portable;

    private Optional<Destination> destination = Optional.empty();

    FileCommand(Catalog catalog, Terminal terminal) {
        super(catalog, terminal);
    }

    abstract Outcome process(Document document, Context context) throws LifeException;

    @Override
    void prepare() {
        destination = Destination.of(this);
    }

    @Override
    Reply answer(String input, Document document, Context context) throws LifeException {
        Outcome outcome = process(document, context);
        outcome = portable ? outcome.withPortableRule(context) : outcome;
        Optional<String> written = destination.isPresent()
                ? destination.get().write(input, outcome.document(), context)
                : Optional.empty();
        return new Reply(
                outcome.json(written),
                "-".equals(output)
                        ? ""
                        : outcome.summary()
                                + written.map(path -> "; wrote " + path).orElse(""));
    }
}
