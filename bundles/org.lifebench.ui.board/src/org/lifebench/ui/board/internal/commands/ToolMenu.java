package org.lifebench.ui.board.internal.commands;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.eclipse.ui.menus.CommandContributionItem;
import org.lifebench.ui.Tool;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.ui.commands.Choices;
import org.osgi.framework.FrameworkUtil;

/** One item for each tool that a plug-in has added. The built-in ones have items of their own, with icons. */
public final class ToolMenu extends CompoundContributionItem {
    @Override
    @NonNullByDefault({})
    protected IContributionItem[] getContributionItems() {
        return Contexts.catalog().contributions(Tool.POINT).stream()
                .filter(tool -> !tool.descriptor()
                        .bundle()
                        .equals(FrameworkUtil.getBundle(getClass()).getSymbolicName()))
                .map(tool -> Choices.item(
                        CommandSet.PREFIX + "tool",
                        tool.id(),
                        tool.descriptor().name(),
                        CommandContributionItem.STYLE_RADIO))
                .toArray(IContributionItem[]::new);
    }
}
