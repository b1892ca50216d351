package org.lifebench.app.internal;

import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.IPlaceholderFolderLayout;

/** The board, between the Project Explorer on one side and the magnifier and buffers on the other. */
@NonNullByDefault({})
public final class Perspective implements IPerspectiveFactory {
    static final String ID = "org.lifebench.app.perspective";

    @Override
    public void createInitialLayout(IPageLayout layout) {
        IFolderLayout left = layout.createFolder("left", IPageLayout.LEFT, 0.26f, layout.getEditorArea());
        left.addView("org.lifebench.ui.library.view");
        left.addView("org.lifebench.ui.rules.view");
        left.addPlaceholder(IPageLayout.ID_PROJECT_EXPLORER);
        layout.createFolder("magnifier", IPageLayout.RIGHT, 0.73f, layout.getEditorArea())
                .addView("org.lifebench.ui.magnifier.view");
        layout.createFolder("buffers", IPageLayout.BOTTOM, 0.52f, "magnifier").addView("org.lifebench.ui.buffers.view");
        IPlaceholderFolderLayout below =
                layout.createPlaceholderFolder("below", IPageLayout.BOTTOM, 0.6f, layout.getEditorArea());
        Stream.of("identity", "objects", "chart", "soups")
                .forEach(view -> below.addPlaceholder("org.lifebench.ui.analysis." + view));
        below.addPlaceholder(IPageLayout.ID_PROBLEM_VIEW);
        below.addPlaceholder("org.eclipse.search.ui.views.SearchView");
        layout.addShowViewShortcut(IPageLayout.ID_PROJECT_EXPLORER);
        Stream.of("Project", "Pattern", "Soup")
                .forEach(it -> layout.addNewWizardShortcut("org.lifebench.ui.workspace.new" + it));
        layout.addNewWizardShortcut("org.eclipse.ui.wizards.new.folder");
        layout.addNewWizardShortcut("org.eclipse.ui.wizards.new.file");
    }
}
