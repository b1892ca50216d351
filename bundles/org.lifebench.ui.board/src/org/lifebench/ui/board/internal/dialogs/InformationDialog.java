package org.lifebench.ui.board.internal.dialogs;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.lifebench.core.Board;
import org.lifebench.core.Description;
import org.lifebench.core.Document;

/** What a pattern's file says about it, and its size. */
public final class InformationDialog extends Dialog {
    private final String title;
    private final Document document;

    public InformationDialog(Shell parent, String title, Document document) {
        super(parent);
        this.title = title;
        this.document = document;
    }

    @Override
    @NonNullByDefault({})
    protected Control createDialogArea(Composite parent) {
        getShell().setText("About " + title);
        Composite area = (Composite) super.createDialogArea(parent);
        Text text = new Text(area, SWT.MULTI | SWT.READ_ONLY | SWT.BORDER | SWT.V_SCROLL | SWT.WRAP);
        text.setFont(JFaceResources.getTextFont());
        text.setText(String.join(Text.DELIMITER, lines()));
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(convertWidthInCharsToPixels(96), convertHeightInCharsToPixels(18))
                .applyTo(text);
        return area;
    }

    private List<String> lines() {
        Board board = document.board();
        Description description = document.description();
        List<String> lines = new ArrayList<>(List.of(
                "Name:        " + description.name(),
                "Author:      " + description.author(),
                "Rule:        " + board.ruleText(),
                "Generation:  " + board.generation(),
                "Population:  " + board.pattern().population(),
                "Size:        "
                        + board.pattern()
                                .bounds()
                                .map(box -> box.width() + " × " + box.height() + " at " + box.x() + ", " + box.y())
                                .orElse("")));
        lines.removeIf(line -> line.strip().endsWith(":"));
        lines.add("");
        lines.addAll(description.comments());
        return lines;
    }

    @Override
    protected void createButtonsForButtonBar(@Nullable Composite parent) {
        createButton(parent, IDialogConstants.OK_ID, "Close", true);
    }

    @Override
    protected boolean isResizable() {
        return true;
    }
}
