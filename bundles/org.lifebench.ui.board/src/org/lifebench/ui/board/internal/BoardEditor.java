package org.lifebench.ui.board.internal;

import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.ide.IGotoMarker;
import org.eclipse.ui.part.EditorPart;
import org.eclipse.ui.part.FileEditorInput;
import org.lifebench.analysis.Claims;
import org.lifebench.core.Board;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.DamagedException;
import org.lifebench.render.Viewport;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.board.internal.commands.EditCommands;
import org.lifebench.ui.board.internal.recovery.Keeper;
import org.lifebench.ui.board.internal.recovery.OpenBoard;
import org.lifebench.ui.services.ActiveBoard;
import org.lifebench.ui.services.BoardChange;
import org.lifebench.ui.services.BoardFiles;
import org.lifebench.ui.services.Choices;
import org.lifebench.ui.services.Contexts;
import org.lifebench.ui.services.UiThread;
import org.lifebench.ui.services.UntitledInput;
import org.lifebench.ui.services.Words;

/** The editor part: it loads its input into a session, shows that, and tells the workbench of saves. */
public final class BoardEditor extends EditorPart implements IGotoMarker {
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private Optional<BoardSession> session = Optional.empty();
    private Optional<Job> loading = Optional.empty();
    private Optional<BoardStore> store = Optional.empty();
    private @Nullable Composite frame;
    private boolean shownDirty;

    @Override
    @NonNullByDefault({})
    public void init(IEditorSite site, IEditorInput input) {
        setSite(site);
        setInput(input);
        setPartName(input.getName());
    }

    @Override
    public void createPartControl(@Nullable Composite parent) {
        frame = parent;
        KeyContexts keys = new KeyContexts(getSite());
        addListener(() -> keys.follow(session));
        EditCommands.install(this);
        ResourceWatch.install(Objects.requireNonNull(parent), this::getEditorInput, this::moved, this::deleted);
        load(Optional.empty());
    }

    public Optional<BoardSession> session() {
        return session;
    }

    public Optional<BoardFile> file() {
        return store.flatMap(BoardStore::file);
    }

    @Override
    @NonNullByDefault({})
    public <T> T getAdapter(Class<T> type) {
        return type == BoardSession.class && session.isPresent() ? type.cast(session.get()) : super.getAdapter(type);
    }

    /** Hears of every change to the session, and of its arrival. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    /** Reads the file again, and gives up whatever was done since. */
    public void revert() {
        Optional<Viewport> view = session.map(BoardSession::viewport);
        store.ifPresent(it -> it.close(false));
        store = Optional.empty();
        session = Optional.empty();
        load(view);
    }

    private void load(Optional<Viewport> view) {
        show(parent -> new MessagePage(parent, "Opening " + getPartName() + "…", ""));
        Job job = new LoadJob(
                getEditorInput(), result -> later(() -> loaded(result, view)), failure -> later(() -> failed(failure)));
        loading = Optional.of(job);
        job.schedule();
    }

    private void loaded(LoadJob.Result result, Optional<Viewport> view) {
        BoardSession started = new BoardSession(result.snapshot(), this::later);
        session = Optional.of(started);

        Optional<Viewport> known = view.or(() -> result.recovered().map(OpenBoard::view));
        known.ifPresent(it -> started.look(now -> it.withHexagons(now.hexagonal())));
        started.addListener(this::sessionChanged);
        show(parent -> store = Optional.of(new BoardStore(
                new BoardPage(parent, started, known.isEmpty()), started, getEditorInput(), result, this::revert)));
        started.setNotice(result.warnings().stream().map(Words::sentence).collect(Collectors.joining(" ")));
    }

    private void failed(Throwable failure) {
        String reason = LifeException.describe(failure);
        show(parent -> {
            MessagePage page = new MessagePage(parent, getPartName() + " could not be opened", Words.sentence(reason));
            if (failure instanceof DamagedException damage) {
                offer(page, damage.found());
            }
            Contexts.quiet().catalog().missingExtras().stream()
                    .filter(extra -> reason.contains(extra.advice()))
                    .forEach(extra -> page.addButton(
                            "Install " + extra.name(),
                            () -> Choices.execute("org.lifebench.ui.plugins.install", extra.id())));
            if (BoardFiles.pathOf(getEditorInput()).filter(Files::exists).isPresent()) {
                page.addButton("Try Again", this::revert);
                page.addButton(
                        "Open as Text",
                        () -> SafeRunner.run(
                                () -> BoardFiles.openAsText(getSite().getPage(), getEditorInput())));
            }
        });
    }

    /** What is there opens as an untitled board, so that it is never saved over the file. */
    private void offer(MessagePage page, Document found) {
        Document unclaimed = found.withDescription(Claims.removedFrom(found.description()));
        Map<String, UnaryOperator<Board>> ways = found.board().misfits().isEmpty()
                ? Map.of("Open What Is There", it -> it)
                : BoardChange.remedies(found.board());
        String name = getPartName().replaceFirst("(?<=.)\\.\\w+(\\.gz)?$", "");
        ways.forEach((label, way) -> page.addButton(
                label,
                () -> SafeRunner.run(() -> {
                    IWorkbenchPage editors = getSite().getPage();
                    UntitledInput.open(
                            editors,
                            name,
                            context -> unclaimed.withBoard(
                                    way.apply(unclaimed.board()).fitted(context.warnings())));
                    editors.closeEditor(this, false);
                })));
    }

    private void moved(IFile to) {
        store.ifPresent(it -> it.movedTo(to.getLocation().toPath()));
        take(new FileEditorInput(to));
    }

    /** Unsaved work stays open. */
    private void deleted() {
        if (!isDirty()) {
            getSite().getPage().closeEditor(this, false);
        }
    }

    private void take(IEditorInput input) {
        setInputWithNotify(input);
        setPartName(input.getName());
        sessionChanged();
    }

    /** A problem is at a line, which only the text has. */
    @Override
    public void gotoMarker(@Nullable IMarker marker) {
        SafeRunner.run(() -> IDE.gotoMarker(BoardFiles.openAsText(getSite().getPage(), getEditorInput()), marker));
    }

    private void show(Consumer<Composite> page) {
        Composite parent = Objects.requireNonNull(frame);
        Stream.of(parent.getChildren()).forEach(Control::dispose);
        page.accept(parent);
        parent.layout(true, true);
        if (getSite().getPage().getActivePart() == this) {
            parent.setFocus();
        }
        firePropertyChange(ActiveBoard.SESSION_PROPERTY);
        sessionChanged();
    }

    private void sessionChanged() {
        if (shownDirty != isDirty()) {
            shownDirty = !shownDirty;
            firePropertyChange(PROP_DIRTY);
        }
        listeners.forEach(Runnable::run);
    }

    /** Runs on the UI thread, unless the editor has closed by then. */
    private void later(Runnable work) {
        UiThread.whileAlive(Objects.requireNonNull(frame)).execute(work);
    }

    @Override
    public void setFocus() {
        Objects.requireNonNull(frame).setFocus();
    }

    @Override
    public boolean isDirty() {
        return session.map(it -> it.simulation().isDirty()).orElse(false);
    }

    /** Exit asks nothing about a board that will come back. */
    @Override
    public boolean isSaveOnCloseNeeded() {
        return isDirty() && !(PlatformUI.getWorkbench().isClosing() && keepForNextStart());
    }

    /** Tells whether the recovery file now holds the board as it is. */
    public boolean keepForNextStart() {
        return store.map(it -> it.keepForNextStart(getSite().getPage().getActiveEditor() == this))
                .orElse(false);
    }

    @Override
    public boolean isSaveAsAllowed() {
        return true;
    }

    @Override
    public void doSave(@Nullable IProgressMonitor monitor) {
        if (!save(false)) {
            IProgressMonitor.nullSafe(monitor).setCanceled(true);
        }
    }

    @Override
    public void doSaveAs() {
        save(true);
    }

    private boolean save(boolean elsewhere) {
        Optional<IEditorInput> saved = store.flatMap(it -> it.save(getSite().getShell(), getPartName(), elsewhere));
        saved.ifPresent(this::take);
        if (session.isPresent() && getSite().getPage().getActivePart() == this) {
            setFocus();
        }
        return saved.isPresent();
    }

    @Override
    public void dispose() {
        loading.ifPresent(Job::cancel);
        boolean exiting = PlatformUI.getWorkbench().isClosing();
        store.ifPresent(it -> it.close(exiting));
        if (!exiting) {
            if (store.isEmpty()) {
                // A board that never finished loading was never seen, so its recovery file is not ours to delete.
                SafeRunner.run(() -> Keeper.FOLDER.setAside(LoadJob.recoveryId(getEditorInput())));
            }
            IWorkbenchPage page = getSite().getPage();
            Display.getCurrent().asyncExec(() -> Presentation.endIfNoEditorIn(page));
        }
        session = Optional.empty();
        super.dispose();
    }
}
