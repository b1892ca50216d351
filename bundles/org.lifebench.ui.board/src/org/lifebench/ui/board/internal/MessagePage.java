package org.lifebench.ui.board.internal;

import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** What the editor shows while it has no board. */
final class MessagePage {
    private final Composite buttons;

    MessagePage(Composite parent, String heading, String detail) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().margins(24, 24).spacing(0, 12).applyTo(page);
        Label title = new Label(page, SWT.WRAP);
        title.setText(LegacyActionTools.escapeMnemonics(heading));
        title.setFont(JFaceResources.getHeaderFont());
        GridDataFactory.fillDefaults().grab(true, false).applyTo(title);
        Label reason = new Label(page, SWT.WRAP);
        reason.setText(LegacyActionTools.escapeMnemonics(detail));
        GridDataFactory.fillDefaults().grab(true, false).applyTo(reason);
        buttons = new Composite(page, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(8).applyTo(buttons);
    }

    void addButton(String label, Runnable action) {
        Button button = new Button(buttons, SWT.PUSH);
        button.setText(label);
        button.addListener(SWT.Selection, _ -> action.run());
    }
}
