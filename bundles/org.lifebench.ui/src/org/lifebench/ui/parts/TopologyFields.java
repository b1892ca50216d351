package org.lifebench.ui.parts;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.lifebench.core.LifeException;
import org.lifebench.core.Topology;
import org.lifebench.core.Topology.Kind;

/** The fields for a board's shape and size, in a parent with two columns. */
public final class TopologyFields {
    private record Preset(String label, Topology board) {}

    private static final List<Preset> PRESETS = List.of(
            new Preset("Unbounded", Topology.UNBOUNDED),
            new Preset("Torus, 100 × 100", new Topology(Kind.TORUS, 100, 100)),
            new Preset("Torus, 1024 × 1024", new Topology(Kind.TORUS, 1024, 1024)),
            new Preset("FTL, 200 × 200", new Topology(Kind.PLANE, 200, 200)),
            new Preset("Newton Life, 26 × 29", new Topology(Kind.PLANE, 26, 29)),
            new Preset("Scratch Life, 80 × 60", new Topology(Kind.HELIX, 80, 60)),
            new Preset("Scratch Life, 60 × 45", new Topology(Kind.HELIX, 60, 45)),
            new Preset("Scratch Life, 48 × 36", new Topology(Kind.HELIX, 48, 36)),
            new Preset("Scratch Life, 40 × 30", new Topology(Kind.HELIX, 40, 30)));

    private static final int USUAL_SIDE = 100;
    private static final int MAX = (int) Topology.MAX_SIDE;

    private final Combo preset;
    private final Combo shape;
    private final Spinner width;
    private final Spinner height;
    private final Spinner shiftX;
    private final Spinner shiftY;
    private Runnable listener = () -> {};
    private boolean showing;

    /** GTK reports a change that was made during a key press only after it, so a report alone does not mean that the user made one. */
    private List<Integer> known = List.of();

    public TopologyFields(Composite parent, Topology initial) {
        preset = combo(parent, "&Board:", Stream.concat(PRESETS.stream().map(Preset::label), Stream.of("Custom")));
        shape = combo(parent, "&Shape:", Stream.of(Shape.values()).map(it -> it.label));
        width = Forms.number(parent, "&Width:", 0, 0, MAX);
        height = Forms.number(parent, "&Height:", 0, 0, MAX);
        shiftX = Forms.number(parent, "&Top shift:", 0, -MAX, MAX);
        shiftY = Forms.number(parent, "Si&de shift:", 0, -MAX, MAX);
        preset.addListener(SWT.Selection, _ -> {
            if (preset.getSelectionIndex() < PRESETS.size()) {
                show(PRESETS.get(preset.getSelectionIndex()).board());
                listener.run();
            }
        });
        shape.addListener(SWT.Selection, _ -> changed());
        Stream.of(width, height, shiftX, shiftY).forEach(field -> field.addListener(SWT.Modify, _ -> changed()));
        show(initial);
    }

    /** For when the user changes a field. */
    public void onChange(Runnable changed) {
        listener = changed;
    }

    public String explanation() {
        return shape().explanation;
    }

    public boolean shows(Topology board) {
        return valid().equals(Optional.of(board));
    }

    /** Nothing while the fields make no board. */
    public Optional<Topology> valid() {
        try {
            return Optional.of(topology());
        } catch (LifeException noSuchBoard) {
            return Optional.empty();
        }
    }

    public void setFocus() {
        preset.setFocus();
    }

    private Shape shape() {
        return Shape.values()[shape.getSelectionIndex()];
    }

    public Topology topology() throws LifeException {
        try {
            return shape().topology(
                            width.getSelection(), height.getSelection(), shiftX.getSelection(), shiftY.getSelection());
        } catch (IllegalArgumentException impossible) {
            throw new LifeException(LifeException.describe(impossible), impossible);
        }
    }

    public void show(Topology board) {
        showing = true;
        shape.select(Shape.of(board).ordinal());
        width.setSelection(board.isBounded() ? (int) board.width() : USUAL_SIDE);
        height.setSelection(board.isBounded() ? (int) board.height() : USUAL_SIDE);
        shiftX.setSelection((int) board.shiftX());
        shiftY.setSelection((int) board.shiftY());
        showing = false;
        update();
    }

    private void changed() {
        if (!showing && !values().equals(known) && !isTypingElsewhere()) {
            update();
            listener.run();
        }
    }

    /** A report that comes while a text field has the keyboard is an echo of {@link #show}. */
    private boolean isTypingElsewhere() {
        return preset.getDisplay().getFocusControl() instanceof Text;
    }

    private List<Integer> values() {
        return List.of(
                shape.getSelectionIndex(),
                width.getSelection(),
                height.getSelection(),
                shiftX.getSelection(),
                shiftY.getSelection());
    }

    private void update() {
        known = values();
        width.setEnabled(shape() != Shape.UNBOUNDED);
        height.setEnabled(shape() != Shape.UNBOUNDED && shape() != Shape.SPHERE);
        shiftX.setEnabled(shape().shiftsX());
        shiftY.setEnabled(shape().shiftsY());
        int match = valid().map(PRESETS.stream().map(Preset::board).toList()::indexOf)
                .orElse(-1);
        preset.select(match >= 0 ? match : PRESETS.size());
    }

    private static Combo combo(Composite parent, String label, Stream<String> items) {
        Combo combo = Forms.choice(parent, label, items, 0);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(combo);
        return combo;
    }
}
