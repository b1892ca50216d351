package org.lifebench.ui.analysis.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.SafeFile;
import org.lifebench.ui.Contexts;
import org.lifebench.ui.Errand;

/** The few kinds of control that these views are made of. */
final class Forms {
    private Forms() {}

    static Composite row(Composite parent, int columns) {
        Composite row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(columns).applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        return row;
    }

    /** Takes the room that is left in its row. */
    static Label status(Composite parent, String text) {
        Label label = new Label(parent, SWT.WRAP);
        label.setText(text);
        GridDataFactory.swtDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .applyTo(label);
        return label;
    }

    static void say(Label status, String text) {
        status.setText(LegacyActionTools.escapeMnemonics(text));
        status.requestLayout();
    }

    static Button button(Composite parent, int style, String label, Runnable action) {
        Button button = new Button(parent, style);
        button.setText(label);
        button.addListener(SWT.Selection, _ -> action.run());
        return button;
    }

    static Text field(Composite parent, String label, String initial, int width) {
        new Label(parent, SWT.NONE).setText(label);
        Text text = new Text(parent, SWT.BORDER);
        text.setText(initial);
        GridDataFactory.swtDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(width, SWT.DEFAULT)
                .applyTo(text);
        return text;
    }

    static Combo choice(Composite parent, String label, Stream<String> items, int initial) {
        new Label(parent, SWT.NONE).setText(label);
        Combo combo = new Combo(parent, SWT.READ_ONLY);
        combo.setItems(items.toArray(String[]::new));
        combo.select(initial);
        return combo;
    }

    static void exportCsv(Label status, String name, String csv) {
        FileDialog dialog = new FileDialog(status.getShell(), SWT.SAVE);
        dialog.setText("Export CSV");
        dialog.setFileName(name + ".csv");
        dialog.setOverwrite(true);
        String file = dialog.open();
        if (file != null) {
            Errand.of(status, "Exporting CSV", refusal -> say(status, Contexts.sentence(refusal)))
                    .start(
                            _ -> {
                                try {
                                    SafeFile.replace(
                                            Path.of(file), out -> out.write(csv.getBytes(StandardCharsets.UTF_8)));
                                    return "Wrote " + file + ".";
                                } catch (IOException failure) {
                                    throw new LifeException(
                                            file + " was not written: " + LifeException.describe(failure), failure);
                                }
                            },
                            done -> say(status, done));
        }
    }
}
