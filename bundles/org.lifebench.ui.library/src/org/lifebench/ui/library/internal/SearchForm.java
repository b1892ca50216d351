package org.lifebench.ui.library.internal;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.lifebench.library.Category;
import org.lifebench.library.index.Entry;
import org.lifebench.library.index.Query;
import org.lifebench.ui.messages.Words;
import org.lifebench.ui.parts.Forms;

/** The library's search field and filters. */
final class SearchForm {
    final Text text;
    private final Filter<Category> category;
    private final Filter<String> rule;
    private final Filter<Long> period;
    private final Filter<Query.Size> size;
    private final Filter<String> source;

    SearchForm(Composite parent, Runnable changed) {
        Composite top = Forms.row(parent, 2);
        text = Forms.search(top, "Search", changed);
        Composite form = Forms.row(parent, 2);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .equalWidth(true)
                .spacing(3, 3)
                .applyTo(form);
        source = new Filter<>(form, "Anywhere", it -> it, changed);
        category = new Filter<>(form, "Any kind", it -> Words.capitalised(it.label()), changed);
        rule = new Filter<>(form, "Any rule", it -> it, changed);
        period = new Filter<>(form, "Any period", it -> "Period " + it, changed);
        size = new Filter<>(form, "Any size", Query.Size::label, changed);
        size.offer(Stream.of(Query.Size.values()));
        Forms.show(form, false);
        Forms.button(top, SWT.TOGGLE, "Filters", () -> {
            Forms.show(form, !form.getVisible());
            // A filter that is out of sight must not hide anything.
            Stream.of(source, category, rule, period, size).forEach(Filter::clear);
            changed.run();
        });
    }

    void offer(List<Entry> entries) {
        source.offer(entries.stream().map(entry -> entry.origin().source()));
        category.offer(entries.stream().map(Entry::category).sorted());
        rule.offer(entries.stream().map(Entry::rule).filter(it -> !it.isEmpty()));
        period.offer(entries.stream().map(Entry::period).filter(it -> it > 0).sorted());
    }

    Query query() {
        return new Query(
                text.getText(), source.chosen(), category.chosen(), rule.chosen(), period.chosen(), size.chosen());
    }
}
