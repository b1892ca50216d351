package org.lifebench.ui.workspace.internal;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.lifebench.core.Board;
import org.lifebench.core.LifeException;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.ui.messages.Words;
import org.lifebench.ui.parts.Forms;

/** A labelled field for a rule, in a parent with two columns. */
final class RuleInput {
    private final Text text;

    RuleInput(Composite parent, String label, String initial, Runnable changed) {
        text = Forms.field(parent, label, initial, 1);
        text.addListener(SWT.Modify, _ -> changed.run());
    }

    String text() {
        return text.getText().strip();
    }

    void setText(String rule) {
        text.setText(rule);
    }

    /** An empty one. */
    Board board() throws LifeException {
        return Contexts.withoutFile().emptyBoard(text());
    }

    /** Why the text is no rule, as a sentence. */
    Optional<String> fault() {
        try {
            board();
            return Optional.empty();
        } catch (LifeException fault) {
            return Optional.of(Words.sentence(fault));
        }
    }
}
