package org.lifebench.ui.files;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.ui.settings.Setting;

/** Asks for files to read. */
public final class OpenDialog {
    private OpenDialog() {}

    /** @param style {@code SWT.SINGLE} or {@code SWT.MULTI} */
    public static List<Path> patterns(Shell shell, String title, int style) {
        Stream<String> extensions =
                Contexts.catalog().readers().stream().flatMap(it -> it.descriptor().extensions().stream());
        return ask(shell, style, title, "Patterns", Stream.concat(extensions, Stream.of("gz", "txt")));
    }

    /** Where a dialog starts. With no folder GTK shows its recent files, and then refuses a path that is typed. */
    public static String usualFolder() {
        String last = Setting.LAST_FOLDER.text();
        return last.isEmpty() || !new File(last).isDirectory() ? System.getProperty("user.home") : last;
    }

    public static List<Path> ask(Shell shell, int style, String title, String kind, Stream<String> extensions) {
        FileDialog dialog = new FileDialog(shell, SWT.OPEN | style);
        dialog.setText(title);
        dialog.setFilterNames(new String[] {kind, "All files"});
        String filter = extensions
                .distinct()
                .map(it -> "*." + it + ";*." + it.toUpperCase(Locale.ROOT))
                .collect(Collectors.joining(";"));
        dialog.setFilterExtensions(new String[] {filter, "*"});
        dialog.setFilterPath(usualFolder());
        if (dialog.open() == null) {
            return List.of();
        }
        Setting.LAST_FOLDER.set(dialog.getFilterPath());
        return Stream.of(dialog.getFileNames())
                .map(Path.of(dialog.getFilterPath())::resolve)
                .toList();
    }
}
