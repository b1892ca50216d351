package org.lifebench.cli;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Catalog;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.ExtensionPoint;
import org.lifebench.registry.LaunchArguments;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/**
 * A command of the command line. Contributed to {@code org.lifebench.cli.commands}, where its id is the word that users
 * type and its name is the sentence that the help shows. Its options are fields with picocli's annotations. A new one is
 * made for each use, and {@link #call} gives a {@link Status}.
 */
public abstract class Subcommand implements Callable<Integer> {
    public static final ExtensionPoint<Subcommand> POINT =
            new ExtensionPoint<>("org.lifebench.cli.commands", Subcommand.class);

    @Option(names = "--json", description = "Print one JSON object a line.")
    protected boolean json;

    @Option(names = "--debug", description = "Print a stack trace with each error.")
    protected boolean debug;

    @Option(names = "--rules-dir", paramLabel = "DIR", description = "Add a folder of rule files.")
    private List<Path> ruleFolders = new ArrayList<>();

    @Spec
    private @Nullable CommandSpec spec;

    private Optional<Catalog> catalog = Optional.empty();
    private Optional<Terminal> terminal = Optional.empty();

    /** Lifebench calls this before anything else. */
    public final Subcommand connect(Catalog installed, Terminal streams) {
        catalog = Optional.of(installed);
        terminal = Optional.of(streams);
        return this;
    }

    public final Catalog catalog() {
        return catalog.orElseThrow();
    }

    public final boolean printsJson() {
        return json;
    }

    public final Terminal terminal() {
        return terminal.orElseThrow();
    }

    /** With the user's folders of rule files. */
    public final Context context(Consumer<String> warnings) {
        for (Path folder : ruleFolders) {
            if (!Files.isDirectory(folder)) {
                throw usage("--rules-dir: " + folder + " is not a folder");
            }
        }
        return new Context(catalog(), LaunchArguments.userRuleFolders(), warnings).searchingFirst(ruleFolders);
    }

    /** To throw for a mistake on the command line. */
    public final ParameterException usage(String message) {
        return new ParameterException(Objects.requireNonNull(spec).commandLine(), message);
    }

    /** Prints a result in the form that the user has asked for. */
    protected final void print(JsonObject forPrograms, String forPeople) {
        terminal().print(json ? forPrograms.toString() : forPeople);
    }

    /** For one input among several, after which the command goes on. */
    protected final void reportFailure(String input, Throwable failure) {
        if (json) {
            JsonObject reply = new JsonObject();
            reply.addProperty("file", input);
            reply.addProperty("error", LifeException.describe(failure));
            terminal().print(reply.toString());
        } else {
            terminal().complain(input + ": " + LifeException.describe(failure));
        }
        if (debug) {
            terminal().trace(failure);
        }
    }
}
