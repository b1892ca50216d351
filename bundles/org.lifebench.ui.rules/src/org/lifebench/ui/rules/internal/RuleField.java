package org.lifebench.ui.rules.internal;

import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Link;
import org.lifebench.core.LifeException;
import org.lifebench.core.RuleException;
import org.lifebench.ui.messages.Words;
import org.lifebench.ui.parts.Forms;

/** The rule as text, with what is wrong with it or still to be done. */
final class RuleField {
    private final Draft draft;
    private final StyledText text;
    private final Link message;
    private boolean typing;
    private boolean showing;

    /** @param side where the messages go */
    RuleField(Composite parent, Composite side, Draft draft) {
        this.draft = draft;
        text = new StyledText(parent, SWT.SINGLE | SWT.BORDER);
        text.moveAbove(null);
        text.setMargins(6, 6, 6, 6);
        text.setFont(JFaceResources.getTextFont());
        Forms.name(text, "Rule, in any notation or by name");
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(text);
        message = new Link(side, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(message);
        text.addListener(SWT.Modify, _ -> typed());

        text.addListener(SWT.KeyDown, event -> {
            if (event.character == SWT.CR) {
                entered();
            } else if (event.keyCode == SWT.ESC) {
                draft.revert();
            }
        });
        message.addListener(SWT.Selection, event -> {
            if (event.text.equals("apply")) {
                draft.apply();
            } else {
                draft.revert();
            }
        });
        draft.addListener(this::refresh);
    }

    void setFocus() {
        text.setFocus();
    }

    private void typed() {
        if (!showing) {
            typing = true;
            draft.preview(_ -> text.getText());
            typing = false;
        }
    }

    private void entered() {
        draft.fault()
                .ifPresentOrElse(fault -> offset(fault).ifPresent(at -> text.setSelection(at, at + 1)), draft::apply);
    }

    private Optional<Integer> offset(LifeException fault) {
        return fault instanceof RuleException located && text.getCharCount() > 0
                ? Optional.of(Math.min(located.offset(), text.getCharCount() - 1))
                : Optional.empty();
    }

    private void refresh() {
        String name = draft.rule().name();
        if (!typing && !name.equals(text.getText())) {
            showing = true;
            text.setText(name);
            showing = false;
        }
        text.setStyleRange(null);
        draft.fault()
                .filter(_ -> typing)
                .flatMap(this::offset)
                .ifPresent(at ->
                        text.setStyleRange(new StyleRange(at, 1, new Color(255, 255, 255), new Color(210, 40, 40))));
        String said = draft.fault().map(this::describe).orElseGet(this::advice);
        message.setText(said);
        message.requestLayout();
    }

    private String describe(LifeException fault) {
        String reason = fault instanceof RuleException located
                ? (typing ? "character " + (located.offset() + 1) + ": " : "") + located.reason()
                : LifeException.describe(fault);
        return Words.plain(Words.sentence(reason));
    }

    private String advice() {
        String warnings = Words.plain(
                draft.warnings().stream().map(it -> Words.sentence(it) + " ").collect(Collectors.joining()));
        return draft.isPending()
                ? warnings + "<a href=\"apply\">Apply</a> (Enter) or <a href=\"revert\">cancel</a>."
                : warnings + (draft.hasBoard() ? "" : "No board is open, so this is only tried here.");
    }
}
