package org.lifebench.cli.internal;

import com.google.gson.JsonObject;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.lifebench.core.spi.Catalog;
import org.lifebench.core.spi.Descriptor;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "list", description = "List the installed rule families, formats or engines.")
final class ListCommand extends BaseCommand {
    enum Topic {
        RULES,
        FORMATS,
        ENGINES
    }

    @Parameters(paramLabel = "rules|formats|engines", description = "What to list.")
    Topic topic = Topic.RULES;

    ListCommand(Catalog catalog, Terminal terminal) {
        super(catalog, terminal);
    }

    @Override
    public Integer call() {
        switch (topic) {
            case RULES -> catalog.ruleFamilies().forEach(family -> print(family.descriptor(), ""));
            case ENGINES -> catalog.engines().forEach(engine -> print(engine.descriptor(), ""));
            case FORMATS -> {
                Map<Descriptor, String> abilities = new LinkedHashMap<>();
                catalog.readers().forEach(reader -> abilities.put(reader.descriptor(), "read"));
                catalog.writers()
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

    private void print(Descriptor item, String details) {
        if (json) {
            JsonObject reply = new JsonObject();
            reply.addProperty("id", item.id());
            reply.addProperty("name", item.name());
            reply.addProperty("bundle", item.bundle());
            terminal.print(reply.toString());
        } else {
            terminal.print(String.format("%-12s %-22s %-22s %s", item.id(), item.name(), item.bundle(), details)
                    .strip());
        }
    }
}
