package org.lifebench.ui.parts;

import org.eclipse.core.runtime.ListenerList;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.eclipse.jface.viewers.ISelectionProvider;
import org.eclipse.jface.viewers.SelectionChangedEvent;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.handlers.IHandlerService;
import org.lifebench.ui.commands.RunnableHandler;

/** The selection of a part that has no viewer: one thing, for the Properties view to describe. */
@NonNullByDefault({})
public final class PartSelection implements ISelectionProvider {
    private final ListenerList<ISelectionChangedListener> listeners = new ListenerList<>();
    private ISelection selection = StructuredSelection.EMPTY;

    public PartSelection(IWorkbenchPartSite site) {
        site.setSelectionProvider(this);
        // The platform's own handler would only say that such a thing has no property pages.
        site.getService(IHandlerService.class)
                .activateHandler(
                        IWorkbenchCommandConstants.FILE_PROPERTIES,
                        new RunnableHandler(() -> showProperties(site.getPage())));
    }

    private static void showProperties(IWorkbenchPage page) {
        SafeRunner.run(() -> page.showView(IPageLayout.ID_PROP_SHEET, null, IWorkbenchPage.VIEW_VISIBLE));
    }

    public void set(Object selected) {
        setSelection(new StructuredSelection(selected));
    }

    @Override
    public void setSelection(ISelection next) {
        if (!next.equals(selection)) {
            selection = next;
            listeners.forEach(listener -> listener.selectionChanged(new SelectionChangedEvent(this, next)));
        }
    }

    @Override
    public ISelection getSelection() {
        return selection;
    }

    @Override
    public void addSelectionChangedListener(ISelectionChangedListener listener) {
        listeners.add(listener);
    }

    @Override
    public void removeSelectionChangedListener(ISelectionChangedListener listener) {
        listeners.remove(listener);
    }
}
