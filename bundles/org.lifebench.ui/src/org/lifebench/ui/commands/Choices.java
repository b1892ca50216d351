package org.lifebench.ui.commands;

import java.util.Map;
import java.util.Objects;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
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

    /** Runs a command, as a click on its menu item would. */
    public static void execute(String commandId, String choice) {
        IWorkbench workbench = PlatformUI.getWorkbench();
        Command command = Objects.requireNonNull(workbench.getService(ICommandService.class))
                .getCommand(commandId);
        SafeRunner.run(() -> Objects.requireNonNull(workbench.getService(IHandlerService.class))
                .executeCommand(
                        ParameterizedCommand.generateCommand(
                                command, choice.isEmpty() ? Map.of() : Map.of(PARAMETER, choice)),
                        null));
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

    /** What a menu shows when it has nothing to choose. */
    public static IContributionItem[] none(String label) {
        Action none = new Action(label) {};
        none.setEnabled(false);
        return new IContributionItem[] {new ActionContributionItem(none)};
    }
}
