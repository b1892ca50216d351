package org.lifebench.ui.rules.internal;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;
import org.lifebench.core.LifeException;
import org.lifebench.core.Rule;
import org.lifebench.core.support.Neighbourhood;
import org.lifebench.rulelab.Design;
import org.lifebench.rulelab.Fate;
import org.lifebench.rulelab.Notation;
import org.lifebench.ui.messages.Words;
import org.lifebench.ui.parts.Forms;
import org.lifebench.ui.parts.TopologyFields;

/** Birth and survival by the number of neighbours, as toggles and as ranges; the states; and the board's shape. */
final class CountsPage {
    private static final int MOST = 8;

    private final Draft draft;

    CountsPage(Composite parent, Draft draft) {
        this.draft = draft;
        Stream.of(Fate.values()).forEach(fate -> {
            range(parent, fate);
            toggles(parent, fate);
        });
        Composite fields = Forms.row(parent, 2);
        neighbours(fields);
        states(fields);
        shape(fields);
    }

    private void toggles(Composite parent, Fate fate) {
        Composite row = Forms.row(parent, MOST + 1);
        GridLayoutFactory.fillDefaults()
                .numColumns(MOST + 1)
                .equalWidth(true)
                .spacing(1, 0)
                .applyTo(row);
        IntStream.rangeClosed(0, MOST).forEach(count -> {
            Button toggle = Forms.button(
                    row,
                    SWT.TOGGLE,
                    String.valueOf(count),
                    () -> draft.change(it -> it.withCount(fate, count, it.share(fate, count) != Design.Share.ALL)));
            GridDataFactory.fillDefaults()
                    .grab(true, false)
                    .hint(1, SWT.DEFAULT)
                    .applyTo(toggle);
            Forms.name(toggle, fate.label() + " with " + count);
            draft.addListener(() -> {
                Optional<Design> design =
                        draft.design().filter(it -> count <= it.neighbours().size());
                Design.Share share = design.map(it -> it.share(fate, count)).orElse(Design.Share.NONE);
                toggle.setEnabled(design.isPresent());
                toggle.setSelection(share != Design.Share.NONE);
                toggle.setText(count + (share == Design.Share.SOME ? "*" : ""));
                toggle.setToolTipText(
                        fate.label() + " with " + count + (share == Design.Share.SOME ? ", in some arrangements" : ""));
            });
        });
    }

    /** Life as a Bit's controls. They are blank while the rule is no range, but keep a least that is above the most. */
    private void range(Composite parent, Fate fate) {
        Composite row = Forms.row(parent, 5);
        Forms.status(row, fate.label()).setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        Combo least = Forms.choice(row, "min", IntStream.rangeClosed(0, MOST).mapToObj(String::valueOf), -1);
        Combo most = Forms.choice(row, "max", IntStream.rangeClosed(0, MOST).mapToObj(String::valueOf), -1);
        Forms.name(least, fate.label() + " min");
        Forms.name(most, fate.label() + " max");
        Stream.of(least, most)
                .forEach(end -> end.addListener(SWT.Selection, _ -> {
                    Stream.of(least, most)
                            .filter(it -> it.getSelectionIndex() < 0)
                            .forEach(it -> it.select(end.getSelectionIndex()));
                    draft.change(it ->
                            it.withRange(fate, new Design.Range(least.getSelectionIndex(), most.getSelectionIndex())));
                }));
        draft.addListener(() -> {
            Optional<Design> design = draft.design();
            Design.Range chosen = new Design.Range(least.getSelectionIndex(), most.getSelectionIndex());
            Stream.of(least, most).forEach(end -> end.setEnabled(design.isPresent()));
            if (design.filter(it -> it.withRange(fate, chosen).equals(it)).isEmpty()) {
                Stream.of(least, most).forEach(Combo::deselectAll);
                design.flatMap(it -> it.range(fate)).ifPresent(range -> {
                    least.select(range.least());
                    most.select(range.most());
                });
            }
        });
    }

    private void neighbours(Composite parent) {
        Combo combo = Forms.choice(
                parent,
                "Neighbours:",
                Stream.of(Neighbourhood.values())
                        .map(it -> (it == Neighbourhood.VON_NEUMANN ? it.label : Words.capitalised(it.label)) + " ("
                                + it.size() + ")"),
                0);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(combo);
        combo.addListener(
                SWT.Selection,
                _ -> draft.change(it -> it.withNeighbours(Neighbourhood.values()[combo.getSelectionIndex()])));
        draft.addListener(() -> {
            combo.setEnabled(draft.design().isPresent());
            draft.design().ifPresentOrElse(it -> combo.select(it.neighbours().ordinal()), combo::deselectAll);
        });
    }

    private void states(Composite parent) {
        Spinner states = Forms.number(parent, "States:", 2, 2, Rule.MAX_STATES);
        states.addListener(SWT.Selection, _ -> {
            if (states.getSelection() != draft.rule().states()) {
                draft.propose(context -> Notation.withStates(draft.rule(), states.getSelection(), context));
            }
        });
        draft.addListener(() -> {
            states.setEnabled(draft.design().isPresent());
            if (states.getSelection() != draft.rule().states()) {
                states.setSelection(draft.rule().states());
            }
        });
    }

    private void shape(Composite parent) {
        TopologyFields fields = new TopologyFields(parent, draft.board().topology());
        fields.onChange(() -> {
            try {
                draft.propose(fields.topology());
            } catch (LifeException noSuchBoard) {
                draft.refuse(noSuchBoard);
            }
        });
        draft.addListener(() -> {
            if (draft.fault().isEmpty() && !fields.shows(draft.board().topology())) {
                fields.show(draft.board().topology());
            }
        });
    }
}
