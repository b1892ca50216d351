package org.lifebench.ui.messages;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;

/** Questions about losing something. The first answer is the safe one, and is what Enter gives. */
public final class Questions {
    public static final String CANCEL = "Cancel";

    private Questions() {}

    /** Gives the chosen answer, or {@link #CANCEL} if the dialog is closed. */
    public static String ask(Shell shell, String title, String question, String safe, List<String> others) {
        List<String> answers = Stream.concat(Stream.of(safe), others.stream()).toList();
        int chosen = new MessageDialog(
                        shell,
                        title,
                        null,
                        LegacyActionTools.escapeMnemonics(question),
                        MessageDialog.WARNING,
                        0,
                        answers.toArray(String[]::new))
                .open();
        return chosen < 0 ? CANCEL : answers.get(chosen);
    }

    /** Whether the user chooses the action rather than Cancel. */
    public static boolean confirm(Shell shell, String title, String question, String action) {
        return ask(shell, title, question, CANCEL, List.of(action)).equals(action);
    }

    /** The same from another thread, which waits for the answer. */
    public static boolean confirmAndWait(String title, String question, String action) {
        IWorkbench workbench = PlatformUI.getWorkbench();
        return !workbench.isClosing()
                && workbench
                        .getDisplay()
                        .syncCall(() ->
                                confirm(workbench.getModalDialogShellProvider().getShell(), title, question, action));
    }

    /** True if there is no such file. The system's file dialogs are not left to ask, since some default to replacing. */
    public static boolean mayReplace(Shell shell, String title, Path file) {
        return !Files.exists(file) || confirm(shell, title, file.getFileName() + " exists already.", "Overwrite");
    }
}
