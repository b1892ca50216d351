package org.lifebench.ui.workspace.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.IStructuredContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.ViewerComparator;
import org.eclipse.search.ui.text.AbstractTextSearchResult;
import org.eclipse.search.ui.text.AbstractTextSearchViewPage;
import org.eclipse.search.ui.text.Match;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.FileEditorInput;
import org.lifebench.core.Counts;
import org.lifebench.ui.ActiveBoard;
import org.lifebench.ui.files.BoardFiles;

/** The Search view's page for the files that hold a shape. Opening one selects its first copy. */
@NonNullByDefault({})
public final class ShapeResults extends AbstractTextSearchViewPage {
    public ShapeResults() {
        super(FLAG_LAYOUT_FLAT);
    }

    @Override
    protected void configureTableViewer(TableViewer viewer) {
        viewer.setContentProvider(
                (IStructuredContentProvider) input -> ((AbstractTextSearchResult) input).getElements());
        viewer.setLabelProvider(LabelProvider.createTextProvider(element -> {
            ShapeQuery.Hit hit = (ShapeQuery.Hit) element;
            return hit.file().getFullPath().makeRelative()
                    + (hit.copies() == 1 ? "" : "  (" + Counts.format(hit.copies()) + " copies)");
        }));
        viewer.setComparator(new ViewerComparator());
    }

    @Override
    protected void configureTreeViewer(TreeViewer viewer) {
        throw new UnsupportedOperationException("This page has only the flat layout");
    }

    @Override
    protected void elementsChanged(Object[] elements) {
        getViewer().refresh();
    }

    @Override
    protected void clear() {
        getViewer().refresh();
    }

    @Override
    protected void showMatch(Match match, int offset, int length, boolean activate) throws PartInitException {
        ShapeQuery.Hit hit = (ShapeQuery.Hit) match.getElement();
        ActiveBoard.whenLoaded(BoardFiles.open(getSite().getPage(), new FileEditorInput(hit.file())), session -> {
            session.selection().set(hit.first());
            session.reveal(hit.first());
        });
    }
}
