package org.lifebench.ui.board.internal.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.Engine;
import org.lifebench.ui.ActiveBoard;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.catalog.Contexts;

/** One item for each installed engine. Choosing one takes effect at once, even in mid-run. */
public final class EngineMenu extends CompoundContributionItem {
    @Override
    @NonNullByDefault({})
    protected IContributionItem[] getContributionItems() {
        Optional<BoardSession> session = ActiveBoard.in(
                PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage());
        List<Contribution<Engine>> engines = Contexts.catalog().engines();
        String chosen = session.flatMap(it -> it.frame().chosenEngine())
                .orElse(engines.getFirst().id());
        List<IContributionItem> items = new ArrayList<>();
        for (Contribution<Engine> engine : engines) {
            Action choice = new Action(engine.descriptor().name(), IAction.AS_RADIO_BUTTON) {
                @Override
                public void run() {
                    if (isChecked()) {
                        session.ifPresent(it -> it.simulation().chooseEngine(Optional.of(engine.id())));
                    }
                }
            };
            choice.setChecked(engine.id().equals(chosen));
            choice.setEnabled(session.isPresent() && engine.fault().isEmpty());
            items.add(new ActionContributionItem(choice));
        }
        return items.toArray(new IContributionItem[0]);
    }
}
