package org.lifebench.cli.internal;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.lifebench.cli.Status;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.OverBudgetException;
import picocli.CommandLine.Parameters;

/** A command that answers for each of its files. One bad file doesn't stop the rest. */
abstract class InputCommand extends GuardedCommand {
    /** What is said of one file, to programs and to people. Empty words are not printed. */
    record Reply(JsonObject json, String words, List<String> furtherLines) {
        Reply(JsonObject json, String words) {
            this(json, words, List.of());
        }
    }

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Pattern files, or - for standard input.")
    List<String> inputs = new ArrayList<>();

    /** Checks the options, before any file is touched. */
    void prepare() {}

    abstract Reply answer(String input, Document document, Context context) throws LifeException;

    @Override
    public Integer call() {
        prepare();
        int status = Status.OK;
        for (String input : inputs) {
            Set<String> warnings = new LinkedHashSet<>();
            Context context = context(warnings::add);
            try {
                Document document = read(input, context);
                report(
                        input,
                        answer(input, document, input.equals("-") ? context : context.near(Path.of(input))),
                        warnings);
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

    private void report(String input, Reply reply, Set<String> warnings) {
        if (json) {
            JsonObject line = new JsonObject();
            line.addProperty("file", input);
            reply.json().asMap().forEach(line::add);
            line.add("warnings", Values.array(warnings));
            terminal().print(line.toString());
            return;
        }
        warnings.forEach(warning -> terminal().complain(input + ": warning: " + warning));
        if (!reply.words().isEmpty()) {
            terminal().print(input + ": " + reply.words());
            reply.furtherLines().forEach(terminal()::print);
        }
    }
}
