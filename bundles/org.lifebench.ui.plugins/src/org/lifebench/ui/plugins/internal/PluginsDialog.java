package org.lifebench.ui.plugins.internal;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IMessageProvider;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.dialogs.ProgressMonitorDialog;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.PlatformUI;
import org.lifebench.core.Counts;
import org.lifebench.core.LifeException;
import org.lifebench.plugins.Installer;
import org.lifebench.plugins.Plugin;
import org.lifebench.plugins.Report;
import org.lifebench.plugins.RunningBundles;
import org.lifebench.registry.Services;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.ui.files.OpenDialog;
import org.lifebench.ui.jobs.UiThread;
import org.lifebench.ui.messages.Questions;
import org.lifebench.ui.messages.Words;
import org.lifebench.ui.parts.Forms;

/** The extras and the user's plug-ins. It closes with OK if the user asks for the restart that changes need. */
@NonNullByDefault({})
final class PluginsDialog extends TitleAreaDialog {
    private static final String TITLE = "Install Plug-ins";

    @FunctionalInterface
    private interface Change {
        String apply(IProgressMonitor monitor) throws LifeException;
    }

    private final Installer installer = Installer.standard(Contexts.catalog());

    private Table table;
    private StyledText details;
    private Button install;
    private Button remove;
    private List<Report> reports = List.of();
    private boolean changed;
    private Consumer<PluginsDialog> first = _ -> {};

    private PluginsDialog(Shell parent) {
        super(parent);
        setHelpAvailable(false);
    }

    /** Shows the dialog, does something in it at once, and restarts if the user asks for that. */
    static void show(Shell parent, Consumer<PluginsDialog> first) {
        PluginsDialog dialog = new PluginsDialog(parent);
        dialog.first = first;
        if (dialog.open() == OK) {
            PlatformUI.getWorkbench().restart();
        }
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        getShell().setText(TITLE);
        setTitle("Plug-ins");
        setMessage(
                "Plug-ins add rules, formats and tools. They run with your rights, so install only those that you trust.");
        Composite area = new Composite((Composite) super.createDialogArea(parent), SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(2).margins(10, 10).applyTo(area);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(area);
        Composite holder = new Composite(area, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).hint(480, 170).applyTo(holder);
        table = new Table(holder, SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION);
        table.setHeaderVisible(true);
        TableColumnLayout columns = new TableColumnLayout();
        for (String heading : List.of("Name", "State")) {
            TableColumn column = new TableColumn(table, SWT.NONE);
            column.setText(heading);
            columns.setColumnData(column, new ColumnWeightData(1));
        }
        holder.setLayout(columns);
        table.addListener(SWT.Selection, _ -> showSelected());
        Composite buttons = new Composite(area, SWT.NONE);
        RowLayoutFactory.fillDefaults().type(SWT.VERTICAL).fill(true).applyTo(buttons);
        GridDataFactory.fillDefaults().span(1, 2).applyTo(buttons);
        install = Forms.button(
                buttons, SWT.PUSH, "&Install", () -> selected().map(Report::id).ifPresent(this::install));
        remove = Forms.button(
                buttons,
                SWT.PUSH,
                "&Uninstall",
                () -> selected()
                        .filter(this::mayRemove)
                        .ifPresent(it -> change(_ -> needingRestart(
                                "Removed " + installer.remove(it.id()).name() + "."))));
        Forms.button(
                buttons,
                SWT.PUSH,
                "Add a &Jar or Zip...",
                () -> OpenDialog.ask(
                                getShell(),
                                SWT.SINGLE,
                                "Install a Plug-in",
                                "Plug-ins and zipped sites",
                                Stream.of("jar", "zip"))
                        .forEach(file -> install(file.toString())));
        Forms.button(buttons, SWT.PUSH, "Add a &Site...", this::askForSite);
        Forms.button(buttons, SWT.PUSH, "Check for U&pdates", this::checkForUpdates);
        details = Forms.prose(area, "About the plug-in");
        ((GridData) details.getLayoutData()).heightHint = convertHeightInCharsToPixels(7);
        return area.getParent();
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, OK, "&Restart Now", false);
        createButton(parent, CANCEL, "Close", true);
        refresh();
        UiThread.whileAlive(table).execute(() -> first.accept(this));
    }

    private boolean mayRemove(Report report) {
        return !report.addsRules()
                || Questions.confirm(
                        getShell(),
                        "Uninstall " + report.name(),
                        "Boards and buffers under this plug-in's rules cannot be opened without it. Unsaved ones are kept, and come back when it is installed again.",
                        "Uninstall");
    }

    private void askForSite() {
        InputDialog dialog = new InputDialog(
                getShell(),
                "Add a Site",
                "The address or folder of a p2 update site. All its features are installed.",
                "",
                text -> text.isBlank() ? "" : null);
        if (dialog.open() == OK) {
            install(dialog.getValue().strip());
        }
    }

    /** Looks at the place that each plug-in came from, and asks before it installs what is newer. */
    void checkForUpdates() {
        List<Installer.Update> found = new ArrayList<>();
        List<String> failures = new ArrayList<>();
        change(monitor -> {
            found.addAll(installer.updates(_ -> true, failures::add, monitor));
            return found.isEmpty() ? "There are no updates." : "There are updates.";
        });
        String list = found.stream().map(Installer.Update::summary).collect(Collectors.joining("\n"));
        if (!found.isEmpty() && Questions.confirm(getShell(), "Updates", list, "Update")) {
            change(monitor -> {
                for (Installer.Update update : found) {
                    installer.update(update.plugin(), monitor);
                }
                return needingRestart("Updated " + Counts.of(found.size(), "plug-in") + ".");
            });
        }
        if (!failures.isEmpty()) {
            setErrorMessage(Words.sentence(String.join("; ", failures)));
        }
    }

    void install(String source) {
        change(monitor -> {
            List<Plugin> plugins = installer.install(source, monitor);
            String done = "Installed " + plugins.stream().map(Plugin::name).collect(Collectors.joining(", ")) + ".";
            return plugins.size() == 1 && Services.get(RunningBundles.class).add(plugins.getFirst(), installer.folder())
                    ? done + " You can use it now."
                    : needingRestart(done);
        });
    }

    private String needingRestart(String done) {
        changed = true;
        return done + " That takes effect after a restart, and your boards will come back.";
    }

    private void change(Change change) {
        AtomicReference<String> done = new AtomicReference<>();
        try {
            new ProgressMonitorDialog(getShell()).run(true, true, monitor -> {
                try {
                    done.set(change.apply(monitor));
                } catch (LifeException failure) {
                    throw new InvocationTargetException(failure);
                }
            });
            setErrorMessage(null);
            setMessage(done.get(), IMessageProvider.INFORMATION);
            getShell().setDefaultButton(getButton(changed ? OK : CANCEL));
        } catch (InvocationTargetException failure) {
            setErrorMessage(Words.sentence(failure.getTargetException()));
        } catch (InterruptedException cancelled) {
            setErrorMessage("Cancelled.");
        }
        refresh();
    }

    private void refresh() {
        int index = Math.max(0, table.getSelectionIndex());
        try {
            reports = Report.all(installer, Platform.getExtensionRegistry(), Contexts.catalog());
        } catch (LifeException failure) {
            setErrorMessage(Words.sentence(failure));
        }
        table.removeAll();
        reports.forEach(
                report -> new TableItem(table, SWT.NONE).setText(new String[] {report.name(), stateOf(report)}));
        table.select(Math.min(index, reports.size() - 1));
        getButton(OK)
                .setEnabled(changed
                        || reports.stream()
                                .anyMatch(it -> it.installed() != it.loaded()
                                        && it.faults().isEmpty()));
        showSelected();
    }

    private static String stateOf(Report report) {
        if (!report.installed()) {
            return report.loaded() ? "Goes at the next start" : "Available";
        }
        return !report.faults().isEmpty()
                ? "Installed, with " + Counts.of(report.faults().size(), "fault")
                : report.loaded() ? "Installed" : "Installed; needs a restart";
    }

    private Optional<Report> selected() {
        return table.getSelectionIndex() < 0 ? Optional.empty() : Optional.of(reports.get(table.getSelectionIndex()));
    }

    private void showSelected() {
        install.setEnabled(selected().filter(it -> !it.installed()).isPresent());
        remove.setEnabled(selected().filter(Report::installed).isPresent());
        details.setText(selected().stream()
                .flatMap(it -> Stream.of(
                        Stream.of(it.description()),
                        it.contributions().stream().map(what -> "Adds the " + what + "."),
                        it.faults().stream().map(fault -> "Fault: " + fault)))
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n")));
    }
}
