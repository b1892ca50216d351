package org.lifebench.ui.board.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
import org.eclipse.ui.part.EditorPart;
import org.lifebench.render.Viewport;
import org.lifebench.simulation.Snapshot;
import org.lifebench.ui.ActiveBoard;
import org.lifebench.ui.BoardFiles;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.UiThread;
import org.lifebench.ui.Words;
import org.lifebench.ui.board.internal.commands.EditCommands;
import org.lifebench.ui.board.internal.recovery.Keeper;
import org.lifebench.ui.board.internal.recovery.OpenBoard;

/** The editor part: it loads a file into a session, shows that, and saves it. */
public final class BoardEditor extends EditorPart {
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private Optional<BoardSession> session = Optional.empty();
    private Optional<Job> loading = Optional.empty();
    private Optional<Keeper> keeper = Optional.empty();
    private volatile Optional<BoardFile> file = Optional.empty();
    private @Nullable Composite frame;
    private long opened = System.currentTimeMillis();
    private volatile boolean onTop;
    private boolean shownDirty;
    private boolean saving;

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
        new FileWatch(
                Objects.requireNonNull(parent),
                () -> file.filter(_ -> !saving && session.isPresent()),
                this::fileChanged,
                this::fileDeleted);
        load(Optional.empty());
    }

    public Optional<BoardSession> session() {
        return session;
    }

    public Optional<BoardFile> file() {
        return file;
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
        keeper.ifPresent(Keeper::discard);
        session.ifPresent(BoardSession::close);
        session = Optional.empty();
        load(view);
    }

    private void load(Optional<Viewport> view) {
        show(parent -> new MessagePage(parent, "Opening " + getPartName() + "…", ""));
        Job job = new LoadJob(
                getEditorInput(), result -> later(() -> loaded(result, view)), reason -> later(() -> failed(reason)));
        loading = Optional.of(job);
        job.schedule();
    }

    private void loaded(LoadJob.Result result, Optional<Viewport> view) {
        BoardSession started = new BoardSession(result.snapshot(), this::later);
        session = Optional.of(started);
        file = result.file();
        opened = result.recovered().map(OpenBoard::opened).orElse(opened);
        Optional<Viewport> known = view.or(() -> result.recovered().map(OpenBoard::view));
        known.ifPresent(it -> started.look(now -> it.withHexagons(now.hexagonal())));
        started.addListener(this::sessionChanged);
        show(parent -> new BoardPage(parent, started, known.isEmpty(), getSite()));
        started.setNotice(result.warnings().stream().map(Words::sentence).collect(Collectors.joining(" ")));
        startKeeping(started);
    }

    private void startKeeping(BoardSession kept) {
        keeper.ifPresent(Keeper::discard);
        String name = getPartName();
        keeper = Optional.of(new Keeper(
                LoadJob.recoveryId(getEditorInput()),
                () -> {
                    Snapshot snapshot = kept.simulation().snapshot();
                    boolean asInFile = file.isPresent()
                            && snapshot.savedAt()
                                    .equals(Optional.of(
                                            snapshot.document().board().generation()));
                    return new OpenBoard(
                            name,
                            file,
                            asInFile ? Optional.empty() : Optional.of(snapshot),
                            kept.viewport(),
                            opened,
                            onTop);
                },
                kept.context()));
    }

    private void failed(String reason) {
        show(parent -> {
            MessagePage page = new MessagePage(parent, getPartName() + " could not be opened", Words.sentence(reason));
            if (BoardFiles.pathOf(getEditorInput()).filter(Files::exists).isPresent()) {
                page.addButton("Try Again", this::revert);
                page.addButton(
                        "Open as Text",
                        () -> SafeRunner.run(
                                () -> BoardFiles.openAsText(getSite().getPage(), getEditorInput())));
            }
        });
    }

    private void fileChanged() {
        BoardSession open = session.orElseThrow();
        if (!isDirty() && !open.frame().revision().hasRun()) {
            revert();
        } else {
            open.setNotice("Another program has changed " + getPartName() + ". File > Revert loads its version.");
        }
    }

    private void fileDeleted() {
        session.orElseThrow().simulation().markUnsaved();
        session.orElseThrow().setNotice(getPartName() + " has been deleted or moved. Save the board to keep it.");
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
        onTop = getSite().getPage().getActiveEditor() == this;
        return keeper.map(it -> it.keep(true)).orElse(false);
    }

    @Override
    public boolean isSaveAsAllowed() {
        return true;
    }

    @Override
    public void doSave(@Nullable IProgressMonitor monitor) {
        if (!save(saver -> file.isPresent() ? saver.save(file.get()) : saver.saveAs(suggestedPath()))) {
            IProgressMonitor.nullSafe(monitor).setCanceled(true);
        }
    }

    @Override
    public void doSaveAs() {
        save(saver -> saver.saveAs(suggestedPath()));
    }

    private Path suggestedPath() {
        return file.map(BoardFile::path).orElseGet(() -> Path.of(System.getProperty("user.dir"), getPartName()));
    }

    private boolean save(Function<BoardSaver, Optional<BoardFile>> how) {
        saving = true;
        try {
            Optional<BoardFile> saved =
                    session.flatMap(it -> how.apply(new BoardSaver(getSite().getShell(), it.simulation())));
            if (saved.isPresent()) {
                file = saved;
                setInputWithNotify(BoardFiles.inputFor(saved.get().path()));
                setPartName(getEditorInput().getName());
                session.ifPresent(this::startKeeping);
                sessionChanged();
            }
            return saved.isPresent();
        } finally {
            saving = false;
            if (getSite().getPage().getActivePart() == this) {
                setFocus();
            }
        }
    }

    @Override
    public void dispose() {
        loading.ifPresent(Job::cancel);
        if (PlatformUI.getWorkbench().isClosing()) {
            keeper.ifPresent(Keeper::stop);
        } else {
            // A board that never finished loading was never seen, so its recovery file is not ours to delete.
            keeper.ifPresentOrElse(
                    Keeper::discard,
                    () -> SafeRunner.run(() -> Keeper.FOLDER.setAside(LoadJob.recoveryId(getEditorInput()))));
            IWorkbenchPage page = getSite().getPage();
            Display.getCurrent().asyncExec(() -> Presentation.endIfNoEditorIn(page));
        }
        session.ifPresent(BoardSession::close);
        session = Optional.empty();
        super.dispose();
    }
}
