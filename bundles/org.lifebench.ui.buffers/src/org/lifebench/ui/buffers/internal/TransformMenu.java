package org.lifebench.ui.buffers.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.eclipse.ui.menus.CommandContributionItem;
import org.lifebench.ui.buffers.Buffers;
import org.lifebench.ui.commands.Choices;

/** One item for each installed transform. */
public final class TransformMenu extends CompoundContributionItem {
    @Override
    @NonNullByDefault({})
    protected IContributionItem[] getContributionItems() {
        return Buffers.manager().transforms().stream()
                .map(transform -> Choices.item(
                        BufferHandler.PREFIX + "transform",
                        transform.id(),
                        transform.descriptor().name(),
                        CommandContributionItem.STYLE_PUSH))
                .toArray(IContributionItem[]::new);
    }
}
