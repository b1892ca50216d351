package org.lifebench.ui.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.lifebench.core.spi.Contribution;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.core.spi.PatternWriter;
import org.lifebench.core.spi.Source;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.ui.messages.Questions;

/** Asks for a file and a format to save a pattern in. */
public final class SaveDialog {
    public record Choice(Path path, Contribution<PatternWriter> format) {}

    private SaveDialog() {}

    /** @param usualFormat the id of the one that is offered first */
    public static Optional<Choice> ask(Shell shell, String title, Path suggestion, String usualFormat) {
        List<Contribution<PatternWriter>> formats =
                new ArrayList<>(Contexts.catalog().writers());
        formats.removeIf(format -> format.descriptor().extensions().isEmpty());
        formats.sort(Comparator.comparing(format -> !format.id().equals(usualFormat)));
        FileDialog dialog = new FileDialog(shell, SWT.SAVE);
        dialog.setText(title);

        // A file that is compressed stays so, unless another extension is typed.
        String zipped = suggestion.toString().toLowerCase(Locale.ROOT).endsWith(".gz") ? ".gz" : "";
        dialog.setFilterNames(formats.stream()
                .map(it -> it.descriptor().name() + " (*." + extension(it) + zipped + ")")
                .toArray(String[]::new));
        dialog.setFilterExtensions(
                formats.stream().map(it -> "*." + extension(it) + zipped).toArray(String[]::new));
        dialog.setFilterPath(String.valueOf(suggestion.toAbsolutePath().getParent()));
        // With no extension, the chosen filter decides the format. But of a double one, GTK would add only the last
        // part.
        String name = String.valueOf(suggestion.getFileName());
        dialog.setFileName(zipped.isEmpty() ? name.replaceFirst("\\.\\w+$", "") : name);
        for (String answer = dialog.open(); answer != null; answer = dialog.open()) {
            Choice choice = choiceOf(answer, formats.get(Math.max(dialog.getFilterIndex(), 0)), zipped);
            if (Questions.mayReplace(shell, title, choice.path())) {
                return Optional.of(choice);
            }
        }
        return Optional.empty();
    }

    private static Choice choiceOf(String answer, Contribution<PatternWriter> filtered, String zipped) {

        String typed = Source.extensionOf(String.valueOf(Path.of(answer).getFileName()));
        Optional<Contribution<PatternWriter>> format =
                filtered.descriptor().extensions().contains(typed)
                        ? Optional.of(filtered)
                        : new PatternFiles(Contexts.quiet()).writer(typed);
        return format.isPresent()
                ? new Choice(Path.of(answer), format.get())
                : new Choice(Path.of(answer + "." + extension(filtered) + zipped), filtered);
    }

    private static String extension(Contribution<PatternWriter> format) {
        return format.descriptor().extensions().getFirst();
    }
}
