package org.lifebench.ui.services;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Platform;
import org.eclipse.ui.PlatformUI;
import org.lifebench.core.spi.Catalog;
import org.lifebench.core.spi.Context;
import org.lifebench.library.index.Golly;
import org.lifebench.registry.RegistryCatalog;
import org.lifebench.workspace.Projects;

/** The workbench's way to the installed rules, formats and engines. */
public final class Contexts {
    private static final Catalog CATALOG = new RegistryCatalog(Platform.getExtensionRegistry(), Extensions::log);

    private static final Optional<Path> GOLLY_RULES = Golly.folder().map(folder -> folder.resolve("Rules"));
    private static final int FOLDERS_REMEMBERED = 50;

    private Contexts() {}

    public static Context reportingTo(Consumer<String> warnings) {
        List<Path> folders = Stream.of(
                        Setting.RULE_FOLDERS.text().lines().map(Path::of),
                        Projects.open().stream()
                                .flatMap(project -> Projects.settingsOf(project).ruleFolders().stream()),
                        GOLLY_RULES.stream())
                .flatMap(it -> it)
                .toList();
        return new Context(CATALOG, folders, warnings);
    }

    /** A pattern's rule must still be found when its cells are in a buffer or on an untitled board, and after a restart. */
    public static void rememberRulesBeside(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        String[] rules = folder.toFile().list((_, name) -> name.endsWith(".rule"));
        if (rules != null && rules.length > 0) {
            PlatformUI.getWorkbench()
                    .getDisplay()
                    .asyncExec(() -> Setting.RULE_FOLDERS.putFirst(folder.toString(), FOLDERS_REMEMBERED));
        }
    }

    /** For a look at something that will be read again in earnest. */
    public static Context quiet() {
        return reportingTo(_ -> {});
    }
}
