package org.lifebench.ui.library.internal;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.lifebench.analysis.Claim;
import org.lifebench.core.Counts;
import org.lifebench.core.Document;
import org.lifebench.library.Category;
import org.lifebench.library.index.Entry;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.ui.jobs.LatestJob;
import org.lifebench.ui.messages.Words;
import org.lifebench.ui.parts.Forms;
import org.lifebench.ui.parts.Preview;

/** One pattern in motion, and what is known of it. */
final class InformationPane {
    private static final int PREVIEW_SIDE = 112;

    private final Preview preview;
    private final StyledText text;
    private final LatestJob reading;
    private Optional<Entry> shown = Optional.empty();
    private Optional<Document> document = Optional.empty();

    InformationPane(Composite parent) {
        Composite pane = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(6, 0).applyTo(pane);
        preview = new Preview(pane);
        GridDataFactory.fillDefaults()
                .grab(false, true)
                .hint(PREVIEW_SIDE, SWT.DEFAULT)
                .applyTo(preview);
        text = Forms.prose(pane, "About the pattern");
        reading = LatestJob.of(
                pane, "Reading a pattern", refusal -> Forms.say(text, "Not read", Words.sentence(refusal)));
        show(Optional.empty(), Optional.empty());
    }

    /** The pattern on show, once it has been read. */
    Optional<Document> document() {
        return document;
    }

    /** @param category is explained if there is no entry */
    void show(Optional<Entry> entry, Optional<Category> category) {
        if (entry.isPresent() && entry.equals(shown)) {
            return;
        }
        shown = entry;
        reading.cancel();
        preview.stop();
        document = entry.flatMap(Entry::document);
        boolean plays = entry.flatMap(Entry::content).isPresent();
        ((GridData) preview.getLayoutData()).exclude = !plays;
        preview.setVisible(plays);
        preview.requestLayout();
        if (entry.isEmpty()) {
            Forms.say(
                    text,
                    category.map(it -> Words.capitalised(it.label())).orElse("Pick a pattern"),
                    category.map(Category::explanation)
                            .orElse(
                                    "A click takes it as the stamp, and a double click opens it. You can also drag it onto the board."));
            return;
        }
        Forms.say(text, entry.get().name(), facts(entry.get()));
        if (plays) {
            reading.start(_ -> entry.get().read(Contexts.quiet()), read -> {
                document = Optional.of(read);
                preview.play(read.board());
            });
        }
    }

    private static String facts(Entry entry) {
        String where = entry.origin().source() + ": " + entry.origin().location();
        return entry.content()
                .map(content -> Stream.of(
                                Claim.of(content.sketch().description()).stream()
                                        .findFirst()
                                        .filter(Claim.Behaviour.class::isInstance)
                                        .map(Claim::text)
                                        .or(() -> entry.period() > 1
                                                ? Optional.of(entry.category().label() + ", period " + entry.period())
                                                : Optional.empty())
                                        .map(Words::sentence)
                                        .orElse(""),
                                entry.text(),
                                content.sketch().description().author(),
                                Counts.format(content.population()) + " cells in "
                                        + Counts.format(content.extent().width()) + " × "
                                        + Counts.format(content.extent().height()) + ", rule "
                                        + content.sketch().board().ruleText(),
                                entry.category().compareTo(Category.SPECTACLE) <= 0
                                        ? entry.category().explanation()
                                        : "",
                                where)
                        .filter(line -> !line.isEmpty())
                        .collect(Collectors.joining("\n")))
                .orElse(Words.sentence(entry.text()) + "\n" + where);
    }
}
