package org.lifebench.ui.workspace.internal;

import org.eclipse.core.resources.IResource;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.BaseLabelProvider;
import org.eclipse.jface.viewers.IDecoration;
import org.eclipse.jface.viewers.ILightweightLabelDecorator;
import org.eclipse.jface.viewers.LabelProviderChangedEvent;
import org.eclipse.ui.PlatformUI;
import org.lifebench.workspace.OutsideChanges;

/** Puts git's usual mark before each file that differs from the last commit, and before the folders round it. */
@NonNullByDefault({})
public final class GitDecorator extends BaseLabelProvider implements ILightweightLabelDecorator {
    private final Runnable listener = () -> PlatformUI.getWorkbench()
            .getDisplay()
            .asyncExec(() -> fireLabelProviderChanged(new LabelProviderChangedEvent(this)));

    public GitDecorator() {
        OutsideChanges.INSTANCE.addListener(listener);
    }

    @Override
    public void decorate(Object element, IDecoration decoration) {
        if (element instanceof IResource resource
                && resource.getProject() != null
                && OutsideChanges.INSTANCE.isUncommitted(resource)) {
            decoration.addPrefix("> ");
        }
    }

    @Override
    public void dispose() {
        OutsideChanges.INSTANCE.removeListener(listener);
        super.dispose();
    }
}
