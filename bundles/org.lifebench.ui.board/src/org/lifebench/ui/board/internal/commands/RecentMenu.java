package org.lifebench.ui.board.internal.commands;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.eclipse.ui.menus.CommandContributionItem;
import org.lifebench.ui.commands.Choices;
import org.lifebench.ui.settings.RecentFiles;

/** The items of File > Open Recent. */
public final class RecentMenu extends CompoundContributionItem {
    @Override
    @NonNullByDefault({})
    protected IContributionItem[] getContributionItems() {
        List<Path> files = RecentFiles.list();
        if (files.isEmpty()) {
            return Choices.none("None yet");
        }
        return files.stream()
                .map(file -> Choices.item(
                        CommandSet.PREFIX + "openRecent",
                        file.toString(),
                        LegacyActionTools.escapeMnemonics(file.getFileName() + "   (" + file.getParent() + ")"),
                        CommandContributionItem.STYLE_PUSH))
                .toArray(IContributionItem[]::new);
    }
}
