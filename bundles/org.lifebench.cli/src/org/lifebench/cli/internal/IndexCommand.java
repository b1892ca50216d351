package org.lifebench.cli.internal;

import com.google.gson.JsonObject;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.analysis.Fingerprint;
import org.lifebench.analysis.Identity;
import org.lifebench.analysis.Patience;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.Counts;
import org.lifebench.core.Description;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Progress;
import org.lifebench.library.collection.Duplicates;
import org.lifebench.library.index.Findings;
import org.lifebench.library.index.StudyTime;
import picocli.CommandLine.Option;

/** {@code lifebench index}. */
public final class IndexCommand extends InputCommand {
    @Option(names = "--duplicates", description = "List only the groups of files that hold the same object.")
    boolean duplicates;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description =
                    "For each pattern; by default 0.4, and up to 4 for the first few. One that takes longer is of the kind unknown.")
    @Nullable
    Double seconds;

    private final StudyTime time = new StudyTime();
    private final Map<String, String> fingerprints = new ConcurrentHashMap<>();

    @Override
    void prepare() {
        if (seconds instanceof Double given && !(given >= 0.001 && given <= Integer.MAX_VALUE)) {
            throw usage("--time-limit must be a number of seconds above 0");
        }
    }

    @Override
    int threads() {
        return Budget.standard().threads();
    }

    @Override
    Reply answer(String input, Document document, Context context) throws LifeException {
        Board board = document.board();
        Patience patience = seconds instanceof Double given
                ? new Patience(
                        Patience.USUAL.stepped(),
                        Patience.USUAL.furthest(),
                        Duration.ofMillis(Math.round(given * 1000)))
                : time.next();
        Identity identity = Findings.identify(board, patience, context, Progress.NONE);
        if (duplicates) {
            Fingerprint.of(board, identity.apgcode(), context).ifPresent(it -> fingerprints.put(input, it));
            return new Reply(new JsonObject(), "");
        }
        Description description = document.description();
        Optional<Bounds> box = board.pattern().bounds();
        JsonObject reply = json
                ? IdentifyCommand.json(board, identity, context, Progress.NONE.within(patience.time()))
                : new JsonObject();
        reply.add("title", Values.orNull(Optional.of(description.name()).filter(it -> !it.isEmpty())));
        reply.add("author", Values.orNull(Optional.of(description.author()).filter(it -> !it.isEmpty())));
        reply.addProperty(
                "width", box.map(Bounds::width).orElse(BigInteger.ZERO).toString());
        reply.addProperty(
                "height", box.map(Bounds::height).orElse(BigInteger.ZERO).toString());
        return new Reply(
                reply,
                Stream.of(description.name(), description.author(), identity.summary())
                        .filter(it -> !it.isEmpty())
                        .collect(Collectors.joining("; ")));
    }

    @Override
    void report(String input, Reply reply, Set<String> warnings) {
        if (!duplicates) {
            super.report(input, reply, warnings);
        }
    }

    @Override
    void finish() {
        List<List<String>> groups = Duplicates.groups(
                inputs.stream().distinct().toList(), input -> Optional.ofNullable(fingerprints.get(input)));
        for (List<String> group : groups) {
            JsonObject reply = new JsonObject();
            reply.add("files", Values.array(group));
            print(reply, String.join(" = ", group));
        }
        if (duplicates && !json) {
            terminal()
                    .print(Counts.of(groups.size(), "group") + " of duplicates in " + Counts.of(inputs.size(), "file"));
        }
    }
}
