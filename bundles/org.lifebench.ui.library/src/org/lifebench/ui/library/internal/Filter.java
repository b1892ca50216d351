package org.lifebench.ui.library.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.lifebench.ui.parts.Forms;

/** A drop-down list of the values that the library's entries have, after a first line that lets all through. */
final class Filter<T> {
    private static final int LONGEST_LABEL = 40;

    private final Combo combo;
    private final String any;
    private final Function<T, String> label;
    private List<T> values = List.of();

    Filter(Composite parent, String any, Function<T, String> label, Runnable changed) {
        this.any = any;
        this.label = label;
        combo = new Combo(parent, SWT.READ_ONLY);
        combo.add(any);
        combo.select(0);
        combo.addListener(SWT.Selection, _ -> changed.run());
        Forms.nameForReaders(combo, any);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(combo);
    }

    void clear() {
        combo.select(0);
    }

    Optional<T> chosen() {
        return combo.getSelectionIndex() < 1
                ? Optional.empty()
                : Optional.of(values.get(combo.getSelectionIndex() - 1));
    }

    /** The choice stays if it is still there. A list that is open is not changed under the pointer. */
    void offer(Stream<T> offered) {
        List<T> next = offered.distinct().toList();
        if (!next.equals(values) && !combo.getListVisible()) {
            int kept = chosen().map(next::indexOf).orElse(-1);
            values = next;
            combo.setItems(
                    Stream.concat(Stream.of(any), next.stream().map(label).map(Filter::shortened))
                            .toArray(String[]::new));
            combo.select(kept + 1);
        }
    }

    private static String shortened(String text) {
        return text.length() > LONGEST_LABEL ? text.substring(0, LONGEST_LABEL) + "…" : text;
    }
}
