package org.lifebench.ui.workspace.internal;

import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.lifebench.ui.files.BoardFiles;
import org.lifebench.workspace.Projects;

/** Makes a pattern file in a project, and opens it. */
@NonNullByDefault({})
public class NewPatternWizard extends Wizard implements INewWizard {
    private NewPatternPage page;

    /** Fills the new pattern with random cells. */
    public static final class Soup extends NewPatternWizard {
        @Override
        boolean makesSoup() {
            return true;
        }
    }

    boolean makesSoup() {
        return false;
    }

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        setWindowTitle(makesSoup() ? "New Soup" : "New Pattern");
        boolean placed = Adapters.adapt(selection.getFirstElement(), IResource.class) != null;
        page = new NewPatternPage(
                placed
                        ? selection
                        : new StructuredSelection(
                                Projects.open().stream().limit(1).toList()),
                makesSoup());
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        IFile file = page.createNewFile();
        if (file != null) {
            IWorkbenchWindow window = PlatformUI.getWorkbench().getActiveWorkbenchWindow();
            BasicNewResourceWizard.selectAndReveal(file, window);
            SafeRunner.run(() -> BoardFiles.open(window.getActivePage(), new FileEditorInput(file)));
        }
        return file != null;
    }
}
