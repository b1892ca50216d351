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
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.dialogs.ErrorDialog;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.part.EditorPart;
import org.lifebench.core.Description;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.Contexts;
import org.lifebench.ui.board.internal.commands.EditCommands;

/** The editor part: it loads a file into a session, shows that, and saves it. */
public final class BoardEditor extends EditorPart {
    private static final String KEY_CONTEXT = "org.lifebench.ui.board.context";

    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private Optional<BoardSession> session = Optional.empty();
    private Optional<BoardFile> file = Optional.empty();
    private Optional<Job> loading = Optional.empty();
    private Description description = Description.NONE;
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
        // Plain letters are commands here. That is safe while the editor holds no text field.
        Objects.requireNonNull(getSite().getService(IContextService.class)).activateContext(KEY_CONTEXT);
        EditCommands.install(this);
        load();
    }

    public Optional<BoardSession> session() {
        return session;
    }

    public Description description() {
        return description;
    }

    /** Hears of every change to the session, and of its arrival. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    private void load() {
        session.ifPresent(BoardSession::close);
        session = Optional.empty();
        show(parent -> new MessagePage(parent, "Opening " + getPartName() + "…", ""));
        Job job = new LoadJob(
                getEditorInput(), result -> later(() -> loaded(result)), reason -> later(() -> failed(reason)));
        loading = Optional.of(job);
        job.schedule();
    }

    private void loaded(LoadJob.Result result) {
        BoardSession opened = new BoardSession(result.document().board(), this::later);
        session = Optional.of(opened);
        file = result.file();
        description = result.document().description();
        opened.addListener(this::sessionChanged);
        show(parent -> new BoardPage(parent, opened, getSite()));
        opened.setNotice(result.warnings().stream().map(Contexts::sentence).collect(Collectors.joining(" ")));
    }

    private void failed(String reason) {
        show(parent -> {
            MessagePage page =
                    new MessagePage(parent, getPartName() + " could not be opened", Contexts.sentence(reason));
            if (BoardFile.pathOf(getEditorInput()).filter(Files::exists).isPresent()) {
                page.addButton("Try Again", this::load);
                page.addButton("Open as Text", this::openAsText);
            }
        });
    }

    private void openAsText() {
        try {
            getSite()
                    .getPage()
                    .openEditor(
                            getEditorInput(),
                            "org.eclipse.ui.DefaultTextEditor",
                            true,
                            IWorkbenchPage.MATCH_ID | IWorkbenchPage.MATCH_INPUT);
        } catch (PartInitException failure) {
            ErrorDialog.openError(getSite().getShell(), "Open as Text", null, failure.getStatus());
        }
    }

    private void show(Consumer<Composite> page) {
        Composite parent = Objects.requireNonNull(frame);
        Stream.of(parent.getChildren()).forEach(Control::dispose);
        page.accept(parent);
        parent.layout(true, true);
        if (getSite().getPage().getActivePart() == this) {
            parent.setFocus();
        }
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
        Composite parent = Objects.requireNonNull(frame);
        Display display = PlatformUI.getWorkbench().getDisplay();
        if (!display.isDisposed()) {
            display.asyncExec(() -> {
                if (!parent.isDisposed()) {
                    work.run();
                }
            });
        }
    }

    @Override
    public void setFocus() {
        Objects.requireNonNull(frame).setFocus();
        boolean untouched =
                session.map(it -> !isDirty() && !it.frame().revision().hasRun()).orElse(false);
        if (untouched && file.map(BoardFile::hasChangedOnDisk).orElse(false)) {
            load();
        }
    }

    @Override
    public boolean isDirty() {
        return session.map(it -> it.simulation().isDirty()).orElse(false);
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
        Optional<BoardFile> saved =
                session.flatMap(it -> how.apply(new BoardSaver(getSite().getShell(), it.simulation(), description)));
        if (saved.isPresent()) {
            file = saved;
            setInputWithNotify(BoardFile.inputFor(saved.get().path()));
            setPartName(getEditorInput().getName());
            sessionChanged();
        }
        return saved.isPresent();
    }

    @Override
    public void dispose() {
        loading.ifPresent(Job::cancel);
        session.ifPresent(BoardSession::close);
        session = Optional.empty();
        super.dispose();
    }
}
