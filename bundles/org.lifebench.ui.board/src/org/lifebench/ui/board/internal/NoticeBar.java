package org.lifebench.ui.board.internal;

import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.lifebench.ui.BoardSession;

/** A strip that shows the session's notice, and takes no room while there is none. */
final class NoticeBar {
    private final BoardSession session;
    private final Composite bar;
    private final Label text;
    private final GridData layout =
            GridDataFactory.fillDefaults().grab(true, false).exclude(true).create();

    NoticeBar(Composite parent, BoardSession session) {
        this.session = session;
        bar = new Composite(parent, SWT.NO_FOCUS);
        bar.setLayoutData(layout);
        bar.setVisible(false);
        GridLayoutFactory.fillDefaults().numColumns(3).margins(8, 4).applyTo(bar);
        new Label(bar, SWT.NONE)
                .setImage(JFaceResources.getImage(org.eclipse.jface.dialogs.Dialog.DLG_IMG_MESSAGE_WARNING));
        text = new Label(bar, SWT.WRAP);
        GridDataFactory.swtDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(100, SWT.DEFAULT)
                .applyTo(text);
        Link dismiss = new Link(bar, SWT.NONE);
        dismiss.setText("<a>Dismiss</a>");
        dismiss.addListener(SWT.Selection, _ -> {
            session.setNotice("");
            parent.setFocus();
        });
    }

    void refresh() {
        String notice = LegacyActionTools.escapeMnemonics(session.notice());
        if (!notice.equals(text.getText())) {
            text.setText(notice);
            layout.exclude = notice.isEmpty();
            bar.setVisible(!notice.isEmpty());
            bar.getParent().layout(true, true);
        }
    }
}
