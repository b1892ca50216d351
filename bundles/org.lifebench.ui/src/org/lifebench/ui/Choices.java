package org.lifebench.ui;

import java.util.Map;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;

/** Commands that take one parameter, called {@code choice}. */
public final class Choices {
    public static final String PARAMETER = "choice";

    private Choices() {}

    /** @param style one of {@link CommandContributionItem}'s */
    public static IContributionItem item(String commandId, String choice, String label, int style) {
        CommandContributionItemParameter item = new CommandContributionItemParameter(
                PlatformUI.getWorkbench().getActiveWorkbenchWindow(), null, commandId, style);
        item.parameters = Map.of(PARAMETER, choice);
        item.label = label;
        return new CommandContributionItem(item);
    }

    /** Empty if none was given. */
    public static String of(ExecutionEvent event) {
        String choice = event.getParameter(PARAMETER);
        return choice == null ? "" : choice;
    }

    /** The last part of the command's id. */
    public static String commandName(ExecutionEvent event) {
        String id = event.getCommand().getId();
        return id.substring(id.lastIndexOf('.') + 1);
    }
}
