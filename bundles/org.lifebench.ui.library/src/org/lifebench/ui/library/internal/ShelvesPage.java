package org.lifebench.ui.library.internal;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.lifebench.ui.parts.Forms;

/** The preference page that lists the library's folders and archives. */
@NonNullByDefault({})
public final class ShelvesPage extends PreferencePage implements IWorkbenchPreferencePage {
    private org.eclipse.swt.widgets.List list;

    @Override
    public void init(IWorkbench workbench) {
        setDescription(
                "The library shows the patterns in these folders and zip archives, and in the workspace's open projects.");
        noDefaultAndApplyButton();
    }

    @Override
    protected Control createContents(Composite parent) {
        Composite page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(page);
        list = new org.eclipse.swt.widgets.List(page, SWT.BORDER | SWT.MULTI | SWT.V_SCROLL | SWT.H_SCROLL);
        GridDataFactory.fillDefaults().grab(true, true).hint(300, 200).applyTo(list);
        Shelves.added().forEach(path -> add(Optional.of(path)));
        Composite buttons = new Composite(page, SWT.NONE);
        RowLayoutFactory.fillDefaults().type(SWT.VERTICAL).fill(true).applyTo(buttons);
        GridDataFactory.fillDefaults().applyTo(buttons);
        Forms.button(buttons, SWT.PUSH, "Add &Folder...", () -> add(ShelfHandler.askFolder(getShell())));
        Forms.button(buttons, SWT.PUSH, "Add &Zip Archive...", () -> add(ShelfHandler.askArchive(getShell())));
        Forms.button(buttons, SWT.PUSH, "Add &Golly's Patterns", () -> add(Shelves.gollyPatterns()))
                .setEnabled(Shelves.gollyPatterns().isPresent());
        Forms.button(buttons, SWT.PUSH, "&Remove", () -> list.remove(list.getSelectionIndices()));
        return page;
    }

    private void add(Optional<Path> path) {
        path.map(Path::toString).filter(it -> list.indexOf(it) < 0).ifPresent(list::add);
    }

    @Override
    public boolean performOk() {
        if (list != null) {
            Shelves.setAdded(Stream.of(list.getItems()).map(Path::of));
        }
        return true;
    }
}
