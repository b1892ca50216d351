package org.lifebench.ui.guide.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPersistableElement;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.lifebench.ui.files.FilelessInput;

/** The input of an editor that shows one fixed page. Such a page is not brought back after a restart. */
@NonNullByDefault({})
record PageInput(String editorId, String name) implements FilelessInput {
    static final PageInput WELCOME = new PageInput("org.lifebench.ui.guide.welcomePage", "Welcome");
    static final PageInput MANUAL = new PageInput("org.lifebench.ui.guide.manualPage", "Manual");

    IEditorPart open(IWorkbenchPage page) throws PartInitException {
        return page.openEditor(this, editorId);
    }

    @Override
    public <T> T getAdapter(Class<T> type) {
        return null;
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public IPersistableElement getPersistable() {
        return null;
    }

    @Override
    public String getToolTipText() {
        return name;
    }
}
