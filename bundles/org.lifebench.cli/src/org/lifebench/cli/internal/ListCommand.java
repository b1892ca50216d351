package org.lifebench.cli.internal;

import com.google.gson.JsonObject;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.lifebench.cli.Status;
import org.lifebench.cli.Subcommand;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Context;
import org.lifebench.core.spi.Descriptor;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.library.index.Entry;
import org.lifebench.library.index.Library;
import picocli.CommandLine.Parameters;

/** {@code lifebench list}. */
public final class ListCommand extends Subcommand {
    enum Topic {
        RULES,
        FORMATS,
        ENGINES,
        PATTERNS
    }

    @Parameters(paramLabel = "rules|formats|engines|patterns", description = "What to list.")
    Topic topic = Topic.RULES;

    @Override
    public Integer call() throws LifeException {
        switch (topic) {
            case RULES -> catalog().ruleFamilies().forEach(family -> print(family.descriptor(), ""));
            case ENGINES -> catalog().engines().forEach(engine -> print(engine.descriptor(), ""));
            case PATTERNS -> {
                return listPatterns();
            }
            case FORMATS -> {
                Map<Descriptor, String> abilities = new LinkedHashMap<>();
                catalog().readers().forEach(reader -> abilities.put(reader.descriptor(), "read"));
                catalog()
                        .writers()
                        .forEach(writer -> abilities.merge(writer.descriptor(), "write", (_, _) -> "read, write"));
                abilities.forEach((format, ability) -> print(
                        format,
                        String.format(
                                "%-12s %s",
                                ability,
                                format.extensions().stream().map(it -> "." + it).collect(Collectors.joining(" ")))));
            }
        }
        return Status.OK;
    }

    private int listPatterns() throws LifeException {
        Context context = context(_ -> {});
        PatternFiles files = new PatternFiles(context);

        int status = Status.OK;
        for (Entry entry : Library.collected(Library.collections(catalog()), context)) {
            if (entry.content().isEmpty()) {
                reportFailure(entry.name(), new LifeException(entry.text()));
                status = Status.FAILED;
            } else if (json) {
                JsonObject reply = new JsonObject();
                reply.addProperty("name", entry.name());
                reply.addProperty("category", entry.category().label());
                reply.addProperty("rule", entry.read(context).board().ruleText());
                reply.addProperty("description", entry.text());
                reply.addProperty("rle", files.rle(entry.read(context)));
                terminal().print(reply.toString());
            } else {
                terminal()
                        .print(String.format("%-11s %-42s %s", entry.category().label(), entry.name(), entry.rule()));
            }
        }
        return status;
    }

    private void print(Descriptor item, String details) {
        JsonObject reply = new JsonObject();
        reply.addProperty("id", item.id());
        reply.addProperty("name", item.name());
        reply.addProperty("bundle", item.bundle());
        print(
                reply,
                String.format("%-12s %-22s %-22s %s", item.id(), item.name(), item.bundle(), details)
                        .strip());
    }
}
