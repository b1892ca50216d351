package org.lifebench.ui.scripting.internal;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.eclipse.ui.menus.CommandContributionItem;
import org.lifebench.registry.LaunchArguments;
import org.lifebench.scripting.Language;
import org.lifebench.ui.commands.Choices;

/** The submenus that list scripts. */
@NonNullByDefault({})
public abstract class ScriptMenus extends CompoundContributionItem {
    private static final int MOST = 60;

    abstract List<Path> scripts();

    @Override
    protected IContributionItem[] getContributionItems() {
        List<Path> scripts = scripts();
        if (scripts.isEmpty()) {
            return Choices.none("None");
        }
        return scripts.stream()
                .limit(MOST)
                .map(file -> Choices.item(
                        ScriptHandler.RUN,
                        file.toString(),
                        LegacyActionTools.escapeMnemonics(String.valueOf(file.getFileName())),
                        CommandContributionItem.STYLE_PUSH))
                .toArray(IContributionItem[]::new);
    }

    private static List<Path> inFolder(Path folder) {
        return Stream.ofNullable(folder.toFile().listFiles())
                .flatMap(Stream::of)
                .map(File::toPath)
                .filter(it -> Language.of(it).isPresent())
                .sorted()
                .toList();
    }

    /** Those that were last run. */
    public static final class Recent extends ScriptMenus {
        @Override
        List<Path> scripts() {
            return Scripts.recent();
        }
    }

    /** Those that come with Lifebench. */
    public static final class Examples extends ScriptMenus {
        @Override
        List<Path> scripts() {
            return inFolder(LaunchArguments.productFolder().resolve("scripts").toAbsolutePath());
        }
    }

    /** The Lua scripts of the user's Golly. */
    public static final class FromGolly extends ScriptMenus {
        @Override
        List<Path> scripts() {
            return Scripts.settings()
                    .libraries(Language.LUA)
                    .map(ScriptMenus::inFolder)
                    .orElse(List.of());
        }
    }
}
