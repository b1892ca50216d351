package org.lifebench.ui.analysis.internal;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.part.ViewPart;
import org.lifebench.analysis.Haul;
import org.lifebench.analysis.Identity.Kind;
import org.lifebench.analysis.ObjectCount;
import org.lifebench.analysis.Soup;
import org.lifebench.analysis.SoupSearch;
import org.lifebench.analysis.Symmetry;
import org.lifebench.core.Board;
import org.lifebench.core.Counts;
import org.lifebench.core.Description;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.Rule;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.Context;
import org.lifebench.ui.ActiveBoard;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.SessionChange;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.ui.files.CsvExport;
import org.lifebench.ui.files.UntitledInput;
import org.lifebench.ui.jobs.LatestJob;
import org.lifebench.ui.messages.Words;
import org.lifebench.ui.parts.Forms;

/** Runs soups, and shows their census as it grows. A double click opens a soup that made the object. */
public final class SearchView extends ViewPart {
    static final String ID = "org.lifebench.ui.analysis.soups";

    private static final int REFRESH_MILLIS = 500;
    private static final int BUTTON_WIDTH = 70;
    private static final int SEED_LENGTH = 8;
    private static final int INDEX_BITS = 53;

    /** What the list of kinds offers after its first item, which is all of them. */
    private static final List<Kind> KINDS = List.of(Kind.STILL_LIFE, Kind.OSCILLATOR, Kind.SPACESHIP);

    private record Controls(
            LatestJob job,
            Text rule,
            Combo symmetry,
            Text seed,
            Text soups,
            Button start,
            Label status,
            Combo kind,
            Button open,
            ObjectTable objects) {}

    private record Run(SoupSearch search, Rule rule, long began) {}

    private @Nullable Controls controls;
    private Optional<Run> run = Optional.empty();
    private String boardsRule = "B3/S23";

    @Override
    @NonNullByDefault({})
    public void createPartControl(Composite parent) {
        GridLayoutFactory.swtDefaults().applyTo(parent);
        Composite top = Forms.row(parent, 9);
        Text rule = Forms.field(top, "Rule", boardsRule, 70);
        Combo symmetry =
                Forms.choice(top, "Symmetry", Stream.of(Symmetry.values()).map(Symmetry::label), 0);
        Text seed = Forms.field(top, "Seed", UUID.randomUUID().toString().substring(0, SEED_LENGTH), 70);
        Text soups = Forms.field(top, "Soups", "100,000", 60);
        Button start = Forms.button(top, SWT.PUSH, "Start", this::startOrStop);
        GridDataFactory.swtDefaults().hint(BUTTON_WIDTH, SWT.DEFAULT).applyTo(start);
        Composite middle = Forms.row(parent, 5);
        Label status = Forms.status(middle, "The same seed always gives the same soups.");
        Combo kind = Forms.choice(middle, "Show", Stream.of("All", "Still lifes", "Oscillators", "Spaceships"), 0);
        kind.addListener(
                SWT.Selection, _ -> run.ifPresent(it -> list(it.search().haul(), it.rule())));
        ObjectTable objects = new ObjectTable(parent);
        Button open = Forms.button(
                middle, SWT.PUSH, "Open", () -> objects.selected().ifPresent(row -> openAlone(objects, row)));
        open.setToolTipText("Open the selected object alone. A double click opens a soup that made it");
        open.setEnabled(false);
        objects.table.addListener(SWT.Selection, _ -> offerToOpen());
        Forms.button(
                middle,
                SWT.PUSH,
                "Export CSV...",
                () -> CsvExport.ask(status, "soups", ObjectCount.csv(objects.rows())));
        objects.table.addListener(SWT.DefaultSelection, _ -> objects.selected().ifPresent(this::openSoup));
        Stream.of(rule, seed, soups).forEach(field -> field.addListener(SWT.DefaultSelection, _ -> startOrStop()));
        controls = new Controls(
                LatestJob.of(parent, "Searching soups", refusal -> {
                    stop();
                    Forms.say(status, Words.sentence(refusal));
                }),
                rule,
                symmetry,
                seed,
                soups,
                start,
                status,
                kind,
                open,
                objects);
        new ActiveBoard(getSite().getPage(), parent, Set.of(SessionChange.FRAME), this::followRule);
        followRule();
    }

    /** The field takes each new rule of the active board, unless a search is running. */
    private void followRule() {
        Controls shown = Objects.requireNonNull(controls);
        ActiveBoard.in(getSite().getPage())
                .map(it -> it.board().rule().name())
                .filter(name -> !name.equals(boardsRule) && !shown.job().isBusy())
                .ifPresent(name -> {
                    boardsRule = name;
                    shown.rule().setText(name);
                });
    }

    private void startOrStop() {
        Controls shown = Objects.requireNonNull(controls);
        if (shown.job().isBusy()) {
            stop();
            return;
        }
        try {
            Context context = ActiveBoard.in(getSite().getPage())
                    .map(BoardSession::context)
                    .orElseGet(Contexts::withoutFile)
                    .withWarnings(_ -> {});
            Board empty = context.emptyBoard(shown.rule().getText());
            long count = Counts.parse(shown.soups().getText())
                    .min(BigInteger.ONE.shiftLeft(INDEX_BITS))
                    .longValue();
            SoupSearch search = new SoupSearch(
                    empty,
                    Symmetry.values()[shown.symmetry().getSelectionIndex()],
                    new Haul.Range(shown.seed().getText(), 0, count),
                    context);
            run = Optional.of(new Run(search, empty.rule(), System.nanoTime()));
            shown.job().start(progress -> search.run(Budget.standard(), progress), _ -> stop());
            shown.start().setText("Stop");
            keepRefreshing(run);
        } catch (LifeException fault) {
            Forms.say(shown.status(), Words.sentence(fault));
        }
    }

    private void keepRefreshing(Optional<Run> watched) {
        if (Objects.requireNonNull(controls).job().isBusy() && run.equals(watched)) {
            refresh();
            Display.getCurrent().timerExec(REFRESH_MILLIS, () -> keepRefreshing(watched));
        }
    }

    private void stop() {
        Objects.requireNonNull(controls).job().cancel();
        Objects.requireNonNull(controls).start().setText("Start");
        refresh();
    }

    private void refresh() {
        Controls shown = Objects.requireNonNull(controls);
        run.ifPresent(it -> {
            Haul haul = it.search().haul();
            list(haul, it.rule());
            Forms.say(
                    shown.status(),
                    String.format(
                            Locale.ROOT,
                            "%,d soups, %,.0f a second; %,d objects.",
                            haul.soups(),
                            haul.soups() * 1e9 / (System.nanoTime() - it.began()),
                            haul.objectCount()));
        });
    }

    private void list(Haul haul, Rule rule) {
        Controls shown = Objects.requireNonNull(controls);
        int chosen = shown.kind().getSelectionIndex();
        shown.objects()
                .show(
                        haul.rows().stream()
                                .filter(row -> chosen == 0 || row.kind() == KINDS.get(chosen - 1))
                                .toList(),
                        rule);
        offerToOpen();
    }

    private void offerToOpen() {
        Controls shown = Objects.requireNonNull(controls);
        shown.open()
                .setEnabled(
                        shown.objects().selected().filter(ObjectTable::hasCells).isPresent());
    }

    private void openAlone(ObjectTable objects, ObjectCount row) {
        SafeRunner.run(() -> {
            Document document =
                    new Document(objects.alone(row), new Description(row.title(), "", List.of(row.apgcode())));
            UntitledInput.open(getSite().getPage(), row.title(), _ -> document);
        });
    }

    private void openSoup(ObjectCount row) {
        Soup soup = row.soups().getFirst();
        Description description = new Description(
                "Soup " + soup.index() + " of " + soup.seed(),
                "",
                List.of("Found by a search, under " + row.apgcode() + "."));
        Document document = new Document(run.orElseThrow().search().board(soup), description);
        SafeRunner.run(() -> UntitledInput.open(getSite().getPage(), description.name(), _ -> document));
    }

    @Override
    public void setFocus() {
        Objects.requireNonNull(controls).start().setFocus();
    }
}
