package org.lifebench.ui.rules.internal;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.lifebench.core.Board;
import org.lifebench.rulelab.Notation;
import org.lifebench.ui.parts.Clipboards;
import org.lifebench.ui.parts.Forms;

/** The draft's rule in its other notations, each with a button that copies it. */
final class NotationsPage {
    private final Composite parent;
    private final Draft draft;
    private Optional<Board> shown = Optional.empty();

    NotationsPage(Composite parent, Draft draft) {
        this.parent = parent;
        this.draft = draft;
        draft.addListener(this::refresh);
    }

    private void refresh() {
        if (shown.equals(Optional.of(draft.board()))) {
            return;
        }
        shown = Optional.of(draft.board());
        Stream.of(parent.getChildren()).forEach(Control::dispose);
        for (Notation notation : Notation.of(draft.rule(), draft.context())) {
            String text = notation.text() + draft.board().topology().suffix();
            Composite row = Forms.row(parent, 2);
            ((GridLayout) row.getLayout()).verticalSpacing = 1;
            ((GridData) Forms.status(row, notation.name() + (notation.gollyReads() ? ", for Golly" : ""))
                            .getLayoutData())
                    .horizontalSpan = 2;
            Text field = new Text(row, SWT.BORDER | SWT.READ_ONLY);
            field.setText(text);
            Forms.name(field, notation.name());
            GridDataFactory.fillDefaults()
                    .grab(true, false)
                    .hint(1, SWT.DEFAULT)
                    .applyTo(field);
            Forms.button(row, SWT.PUSH, "Copy", () -> Clipboards.copy(text));
        }
        parent.layout(true, true);
        Forms.fitScrolling(parent);
    }
}
