package org.lifebench.cli.internal;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Catalog;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Contribution;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options and services that every command has. */
abstract class BaseCommand implements Callable<Integer> {
    final Catalog catalog;
    final Terminal terminal;

    @Option(names = "--json", description = "Print one JSON object a line.")
    boolean json;

    @Option(names = "--debug", description = "Print a stack trace with each error.")
    boolean debug;

    @Option(names = "--rules-dir", paramLabel = "DIR", description = "Add a folder of rule files.")
    List<Path> ruleFolders = new ArrayList<>();

    @Spec
    @Nullable
    CommandSpec spec;

    BaseCommand(Catalog catalog, Terminal terminal) {
        this.catalog = catalog;
        this.terminal = terminal;
    }

    Context context(Consumer<String> warnings) {
        for (Path folder : ruleFolders) {
            if (!Files.isDirectory(folder)) {
                throw usage("--rules-dir: " + folder + " is not a folder");
            }
        }
        return new Context(catalog, ruleFolders, warnings);
    }

    ParameterException usage(String message) {
        return new ParameterException(Objects.requireNonNull(spec).commandLine(), message);
    }

    static String ids(List<? extends Contribution<?>> contributions) {
        return contributions.stream().map(Contribution::id).collect(Collectors.joining(", "));
    }

    void reportFailure(String input, Throwable failure) {
        if (json) {
            JsonObject reply = new JsonObject();
            reply.addProperty("file", input);
            reply.addProperty("error", LifeException.describe(failure));
            terminal.print(reply.toString());
        } else {
            terminal.complain(input + ": " + LifeException.describe(failure));
        }
        if (debug) {
            terminal.trace(failure);
        }
    }

    static JsonElement orNull(Optional<String> text) {
        return text.isPresent() ? new JsonPrimitive(text.get()) : JsonNull.INSTANCE;
    }

    static JsonArray array(Collection<String> texts) {
        JsonArray array = new JsonArray();
        texts.forEach(array::add);
        return array;
    }

    /** A limit that is beyond reach anyway. */
    static long capped(BigInteger limit) {
        return limit.min(BigInteger.valueOf(1L << 60)).longValue();
    }
}
