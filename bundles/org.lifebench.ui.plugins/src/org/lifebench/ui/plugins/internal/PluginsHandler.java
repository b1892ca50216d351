package org.lifebench.ui.plugins.internal;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;
import org.lifebench.core.LifeException;
import org.lifebench.plugins.Installer;
import org.lifebench.plugins.RunningBundles;
import org.lifebench.registry.Services;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.ui.commands.Choices;
import org.lifebench.ui.jobs.BusyCursor;
import org.lifebench.ui.messages.Words;

/** Opens the plug-ins dialog. With an extra's id as its choice, it installs that instead. */
@NonNullByDefault({})
public final class PluginsHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        Shell shell = HandlerUtil.getActiveShell(event);
        if (!Choices.of(event).isEmpty()) {
            installExtra(Choices.of(event), shell);
        } else {
            PluginsDialog.show(
                    shell, Choices.commandName(event).equals("update") ? PluginsDialog::checkForUpdates : _ -> {});
        }
        return null;
    }

    private static void installExtra(String id, Shell shell) {
        Installer installer = Installer.standard(Contexts.catalog());
        try {
            BusyCursor.call(
                    "Installing " + id,
                    () -> Services.get(RunningBundles.class)
                            .add(
                                    installer
                                            .install(id, new NullProgressMonitor())
                                            .getFirst(),
                                    installer.folder()));
        } catch (LifeException failure) {
            MessageDialog.openError(shell, "Install Plug-ins", Words.sentence(failure));
        }
    }
}
