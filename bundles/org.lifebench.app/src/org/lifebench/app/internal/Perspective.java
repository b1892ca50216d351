package org.lifebench.app.internal;

import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PerspectiveAdapter;

/** The board, with the Project Explorer beside it. */
@NonNullByDefault({})
public final class Perspective implements IPerspectiveFactory {
    static final String ID = "org.lifebench.app.perspective";

    @Override
    public void createInitialLayout(IPageLayout layout) {
        layout.createFolder("left", IPageLayout.LEFT, 0.21f, layout.getEditorArea())
                .addView(IPageLayout.ID_PROJECT_EXPLORER);
        layout.addShowViewShortcut(IPageLayout.ID_PROJECT_EXPLORER);
        layout.addNewWizardShortcut("org.eclipse.ui.wizards.new.project");
        layout.addNewWizardShortcut("org.eclipse.ui.wizards.new.folder");
        layout.addNewWizardShortcut("org.eclipse.ui.wizards.new.file");
    }

    /** The text editors' bundle shows these in every perspective, again after each reset, and no activity hides them. */
    static void keepTextToolsHidden(IWorkbenchWindow window) {
        Consumer<IWorkbenchPage> hide = page -> Stream.of("annotationNavigation", "navigation")
                .forEach(set -> page.hideActionSet("org.eclipse.ui.edit.text.actionSet." + set));
        Stream.of(window.getPages()).forEach(hide);
        window.addPerspectiveListener(new PerspectiveAdapter() {
            @Override
            public void perspectiveActivated(IWorkbenchPage page, IPerspectiveDescriptor perspective) {
                hide.accept(page);
            }

            @Override
            public void perspectiveChanged(IWorkbenchPage page, IPerspectiveDescriptor perspective, String change) {
                if (change.equals(IWorkbenchPage.CHANGE_RESET_COMPLETE)) {
                    hide.accept(page);
                }
            }
        });
    }
}
