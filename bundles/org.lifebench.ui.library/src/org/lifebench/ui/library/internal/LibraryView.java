package org.lifebench.ui.library.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;

/** A searchable gallery of patterns. */
@NonNullByDefault({})
public final class LibraryView extends ViewPart {
    private LibraryPane pane;

    @Override
    public void createPartControl(Composite parent) {
        pane = new LibraryPane(parent, getSite());
    }

    @Override
    public void setFocus() {
        pane.setFocus();
    }
}
