package org.lifebench.ui.workspace.internal;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.ui.actions.ContributionItemFactory;
import org.eclipse.ui.actions.QuickMenuCreator;
import org.eclipse.ui.handlers.HandlerUtil;

/** Pops up the Show In menu. The platform names a key for that, and leaves the work to the product. */
@NonNullByDefault({})
public final class ShowInHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        new QuickMenuCreator() {
            @Override
            protected void fillMenu(IMenuManager menu) {
                menu.add(ContributionItemFactory.VIEWS_SHOW_IN.create(HandlerUtil.getActiveWorkbenchWindow(event)));
            }
        }.createMenu();
        return null;
    }
}
