package org.lifebench.ui.rules.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.lifebench.rulelab.Fate;
import org.lifebench.rulelab.Weights;
import org.lifebench.ui.parts.Forms;

/** Nine weights, and the sums that give birth and survival. Typing previews, and Enter applies. */
final class WeightsPage {
    private static final int CELL_WIDTH = 40;

    private final Draft draft;
    private final List<Text> cells = new ArrayList<>();
    private final Text birth;
    private final Text survival;
    private final Label note;
    private boolean busy;

    WeightsPage(Composite parent, Draft draft) {
        this.draft = draft;
        Composite grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(3)
                .equalWidth(true)
                .spacing(3, 3)
                .applyTo(grid);
        GridDataFactory.swtDefaults().align(SWT.CENTER, SWT.CENTER).applyTo(grid);
        for (String position : Weights.POSITIONS) {
            Text cell = new Text(grid, SWT.BORDER | SWT.CENTER);
            GridDataFactory.swtDefaults().hint(CELL_WIDTH, SWT.DEFAULT).applyTo(cell);
            Forms.name(cell, "Weight " + position);
            cells.add(cell);
        }
        Composite sums = Forms.row(parent, 2);
        birth = Forms.field(sums, "Birth sums:", "", 1);
        survival = Forms.field(sums, "Survival sums:", "", 1);
        note = Forms.status(parent, "");
        fields().forEach(field -> {
            field.addListener(SWT.Modify, _ -> edited());
            field.addListener(SWT.DefaultSelection, _ -> draft.apply());
        });
        draft.addListener(this::refresh);
    }

    private Stream<Text> fields() {
        return Stream.concat(cells.stream(), Stream.of(birth, survival));
    }

    private void edited() {
        if (!busy) {
            busy = true;
            draft.preview(_ -> Weights.parse(
                            cells.stream().map(Text::getText).toList(),
                            birth.getText(),
                            survival.getText(),
                            draft.rule().states())
                    .text());
            busy = false;
        }
    }

    private void refresh() {
        Optional<Weights> exact = Weights.of(draft.rule());
        Optional<Weights> shown = exact.or(() -> draft.design().map(Weights::counting));
        Forms.say(
                note,
                exact.map(it -> "A dead cell's sum can be " + listed(it.reachable(Fate.BIRTH))
                                + ".\nA live cell's can be " + listed(it.reachable(Fate.SURVIVAL)) + ".")
                        .orElse(
                                shown.isPresent()
                                        ? "These weights leave out what depends on arrangements, and changing them replaces the rule."
                                        : "This rule has no weights."));
        if (!busy) {
            busy = true;
            fields().forEach(field -> field.setEnabled(shown.isPresent()));
            IntStream.range(0, cells.size())
                    .forEach(at -> put(
                            cells.get(at), shown.map(it -> it.cells().get(at).toString())));
            put(birth, shown.map(it -> listed(it.birth())));
            put(survival, shown.map(it -> listed(it.survival())));
            busy = false;
        }
    }

    private static void put(Text field, Optional<String> text) {
        if (!field.getText().equals(text.orElse(""))) {
            field.setText(text.orElse(""));
        }
    }

    private static String listed(Collection<Integer> sums) {
        return sums.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }
}
