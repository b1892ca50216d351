package org.lifebench.app.internal;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;

/** The window's three layouts. Each has a place for every view, so that one that is opened later lands well. */
@NonNullByDefault({})
public final class Perspectives {
    static final String FIRST = "org.lifebench.app.perspective";

    private static final String LIBRARY = "org.lifebench.ui.library.view";
    private static final String RULES = "org.lifebench.ui.rules.view";
    private static final String TUTORIAL = "org.lifebench.ui.guide.lessons";
    private static final String MAGNIFIER = "org.lifebench.ui.magnifier.view";
    private static final String BUFFERS = "org.lifebench.ui.buffers.view";
    private static final String PROJECTS = IPageLayout.ID_PROJECT_EXPLORER;
    private static final float LEFT_SHARE = 0.26f;

    private Perspectives() {}

    /** For finding patterns and trying rules. */
    public static final class Explore implements IPerspectiveFactory {
        @Override
        public void createInitialLayout(IPageLayout layout) {
            lay(layout, List.of(LIBRARY, RULES), 0.73f, true);
        }
    }

    /** For building patterns in projects. */
    public static final class Engineer implements IPerspectiveFactory {
        @Override
        public void createInitialLayout(IPageLayout layout) {
            lay(layout, List.of(PROJECTS, LIBRARY), 0.73f, true).addView(IPageLayout.ID_PROBLEM_VIEW);
        }
    }

    /** For a class: the lessons, and a large magnifier. */
    public static final class Teach implements IPerspectiveFactory {
        @Override
        public void createInitialLayout(IPageLayout layout) {
            lay(layout, List.of(TUTORIAL, LIBRARY), 0.57f, false);
        }
    }

    /** Gives the folder below the board. */
    private static IFolderLayout lay(
            IPageLayout layout, List<String> onTheLeft, float boardShare, boolean withBuffers) {
        IFolderLayout left = layout.createFolder("left", IPageLayout.LEFT, LEFT_SHARE, layout.getEditorArea());
        onTheLeft.forEach(left::addView);
        Stream.of(LIBRARY, RULES, PROJECTS, TUTORIAL)
                .filter(view -> !onTheLeft.contains(view))
                .forEach(left::addPlaceholder);
        layout.createFolder("magnifier", IPageLayout.RIGHT, boardShare, layout.getEditorArea())
                .addView(MAGNIFIER);
        IFolderLayout buffers = layout.createFolder("buffers", IPageLayout.BOTTOM, 0.52f, "magnifier");
        if (withBuffers) {
            buffers.addView(BUFFERS);
        } else {
            buffers.addPlaceholder(BUFFERS);
        }
        // Beside projects it is always open, for the problems, and so it is lower.
        float boardHeight = onTheLeft.contains(PROJECTS) ? 0.66f : 0.58f;
        IFolderLayout below = layout.createFolder("below", IPageLayout.BOTTOM, boardHeight, layout.getEditorArea());
        Stream.of("identity", "objects", "chart", "soups")
                .forEach(view -> below.addPlaceholder("org.lifebench.ui.analysis." + view));
        below.addPlaceholder("org.eclipse.search.ui.views.SearchView");
        if (!onTheLeft.contains(PROJECTS)) {
            below.addPlaceholder(IPageLayout.ID_PROBLEM_VIEW);
        }
        Stream.of("Project", "Pattern", "Soup")
                .forEach(it -> layout.addNewWizardShortcut("org.lifebench.ui.workspace.new" + it));
        layout.addNewWizardShortcut("org.eclipse.ui.wizards.new.folder");
        layout.addNewWizardShortcut("org.eclipse.ui.wizards.new.file");
        return below;
    }
}
