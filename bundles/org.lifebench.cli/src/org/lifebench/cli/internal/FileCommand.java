package org.lifebench.cli.internal;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Catalog;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.OverBudgetException;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that reads each file, does something to it, and may write the result. One bad file doesn't stop the rest. */
abstract class FileCommand extends BaseCommand {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Pattern files, or - for standard input.")
    List<String> inputs = new ArrayList<>();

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

    FileCommand(Catalog catalog, Terminal terminal) {
        super(catalog, terminal);
    }

    /** Checks the options, before any file is touched. */
    abstract void prepare();

    abstract Outcome process(Document document, Context context) throws LifeException;

    @Override
    public Integer call() {
        prepare();
        Optional<Destination> destination = Destination.of(this);
        int status = Status.OK;
        for (String input : inputs) {
            Set<String> warnings = new LinkedHashSet<>();
            Context context = context(warnings::add);
            try {
                Outcome outcome = process(read(input, context), context);
                outcome = portable ? outcome.withPortableRule(context) : outcome;
                Optional<String> written = Optional.empty();
                if (destination.isPresent()) {
                    written = destination.get().write(input, outcome.document(), context);
                }
                report(input, outcome, warnings, written);
            } catch (LifeException | OutOfMemoryError failure) {
                status = Math.max(
                        status,
                        failure instanceof OverBudgetException || failure instanceof Error
                                ? Status.OUT_OF_MEMORY
                                : Status.FAILED);
                reportFailure(input, failure);
            }
        }
        return status;
    }

    private void report(String input, Outcome outcome, Set<String> warnings, Optional<String> written) {
        if (json) {
            terminal.print(outcome.json(input, warnings, written).toString());
            return;
        }
        warnings.forEach(warning -> terminal.complain(input + ": warning: " + warning));
        if (!"-".equals(output)) {
            terminal.print(input + ": " + outcome.summary()
                    + written.map(path -> "; wrote " + path).orElse(""));
        }
    }

    private void reportFailure(String input, Throwable failure) {
        if (json) {
            JsonObject reply = new JsonObject();
            reply.addProperty("file", input);
            reply.addProperty("error", LifeException.describe(failure));
            terminal.print(reply.toString());
        } else {
            terminal.complain(input + ": " + LifeException.describe(failure));
        }
        if (debug) {
            failure.printStackTrace(terminal.err());
        }
    }
}
