package org.lifebench.ui.library.internal;

import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.IFilter;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.views.properties.tabbed.AdvancedPropertySection;
import org.eclipse.ui.views.properties.tabbed.TabbedPropertySheetPage;
import org.lifebench.core.spi.PatternFiles;
import org.lifebench.ui.catalog.Contexts;
import org.lifebench.ui.jobs.LatestJob;
import org.lifebench.ui.parts.PatternProperties;

/** The Properties view's tab for a pattern file of the Project Explorer. */
@NonNullByDefault({})
public final class FileSection extends AdvancedPropertySection {
    private LatestJob reading;

    /** Tells which selections have the tab. */
    public static final class ForPatterns implements IFilter {
        @Override
        public boolean select(Object item) {
            return item instanceof IFile file
                    && file.getLocation() != null
                    && new PatternFiles(Contexts.quiet()).patternNames().test(file.getName());
        }
    }

    @Override
    public void createControls(Composite parent, TabbedPropertySheetPage tabs) {
        super.createControls(parent, tabs);
        reading = LatestJob.of(parent, "Reading a pattern", _ -> {}).unseen();
    }

    @Override
    public void setInput(IWorkbenchPart part, ISelection selection) {
        super.setInput(part, StructuredSelection.EMPTY);
        if (selection instanceof IStructuredSelection some
                && some.getFirstElement() instanceof IFile file
                && file.getLocation() instanceof IPath place) {
            reading.start(
                    progress -> Indexer.INSTANCE.facts(progress).of(place.toPath()),
                    entry -> super.setInput(part, new StructuredSelection(PatternProperties.of(entry))));
        }
    }
}
