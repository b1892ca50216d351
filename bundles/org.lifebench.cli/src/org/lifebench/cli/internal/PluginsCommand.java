package org.lifebench.cli.internal;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.runtime.Platform;
import org.lifebench.cli.Status;
import org.lifebench.cli.Subcommand;
import org.lifebench.core.LifeException;
import org.lifebench.plugins.Installer;
import org.lifebench.plugins.Plugin;
import org.lifebench.plugins.Report;
import picocli.CommandLine.Parameters;

/** {@code lifebench plugins}. */
public final class PluginsCommand extends Subcommand {
    enum Action {
        LIST,
        INSTALL,
        UPDATE,
        REMOVE
    }

    @Parameters(index = "0", arity = "0..1", paramLabel = "list|install|update|remove", description = "What to do.")
    Action action = Action.LIST;

    @Parameters(
            index = "1..*",
            paramLabel = "ID|JAR|SITE",
            description = "An extra's or a plug-in's id, a jar, or a p2 update site: a folder, a zip or an address.")
    List<String> subjects = new ArrayList<>();

    @Override
    public Integer call() throws LifeException {
        if (action == Action.UPDATE) {
            return update(Installer.standard(catalog()));
        }
        if (subjects.isEmpty() != (action == Action.LIST)) {
            throw usage(action == Action.LIST ? "list takes no further arguments" : "say which plug-in");
        }
        Installer installer = Installer.standard(catalog());
        if (action == Action.LIST) {
            Report.all(installer, Platform.getExtensionRegistry(), catalog()).forEach(this::print);
        }
        int status = Status.OK;
        for (String subject : subjects) {
            try {
                boolean installs = action == Action.INSTALL;
                for (Plugin plugin : installs ? installer.install(subject) : List.of(installer.remove(subject))) {
                    terminal()
                            .print(
                                    json
                                            ? json(
                                                            plugin.id(),
                                                            plugin.name(),
                                                            plugin.jars().stream()
                                                                    .map(Plugin.Jar::bundle)
                                                                    .findFirst()
                                                                    .orElse(""),
                                                            installs)
                                                    .toString()
                                            : (installs ? "Installed " : "Removed ") + plugin.id() + " ("
                                                    + plugin.name() + ").");
                }
            } catch (LifeException failure) {
                reportFailure(subject, failure);
                status = Status.FAILED;
            }
        }
        return status;
    }

    /** With no subjects, it updates all. */
    private int update(Installer installer) throws LifeException {
        for (String subject : subjects) {
            if (installer.folder().read().stream().noneMatch(it -> it.id().equals(subject))) {
                throw new LifeException("no plug-in \"" + subject + "\" is installed");
            }
        }
        List<String> failures = new ArrayList<>();
        List<Installer.Update> updates =
                installer.updateAll(id -> subjects.isEmpty() || subjects.contains(id), failures::add);
        for (Installer.Update update : updates) {
            JsonObject reply = json(
                    update.plugin().id(),
                    update.plugin().name(),
                    update.plugin().jars().getFirst().bundle(),
                    true);
            reply.addProperty("version", update.offered());
            print(reply, "Updated " + update.summary() + ".");
        }
        failures.forEach(terminal()::complain);
        if (updates.isEmpty() && failures.isEmpty() && !json) {
            terminal().print("There are no updates.");
        }
        return failures.isEmpty() ? Status.OK : Status.FAILED;
    }

    private static JsonObject json(String id, String name, String bundle, boolean installed) {
        JsonObject reply = new JsonObject();
        reply.addProperty("id", id);
        reply.addProperty("name", name);
        reply.addProperty("bundle", bundle);
        reply.addProperty("installed", installed);
        return reply;
    }

    private void print(Report report) {
        if (json) {
            JsonObject reply = json(report.id(), report.name(), report.bundle(), report.installed());
            reply.add("contributions", Values.array(report.contributions()));
            reply.add("faults", Values.array(report.faults()));
            terminal().print(reply.toString());
            return;
        }
        terminal()
                .print(String.format(
                        "%-12s %-10s %s: %s",
                        report.id(),
                        report.installed() ? "installed" : "available",
                        report.name(),
                        report.description()));
        report.contributions().forEach(it -> terminal().print("    adds the " + it));
        report.faults().forEach(it -> terminal().print("    fault: " + it));
    }
}
