package org.lifebench.ui.workspace.internal;

import org.eclipse.ui.views.navigator.ResourceComparator;

/** The Project Explorer's usual order. It asks our extension for one, since that has the highest priority. */
public final class FoldersFirst extends ResourceComparator {
    public FoldersFirst() {
        super(NAME);
    }
}
