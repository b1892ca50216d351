package org.lifebench.ui.board.internal;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IFileEditorInput;
import org.lifebench.ui.jobs.UiThread;

/** Notices when the workspace moves or deletes an editor's file. It tells the UI thread, for as long as a widget lives. */
final class ResourceWatch {
    private ResourceWatch() {}

    /** @param input is asked from any thread */
    static void install(Widget owner, Supplier<IEditorInput> input, Consumer<IFile> moved, Runnable deleted) {
        Executor uiThread = UiThread.whileAlive(owner);
        IResourceChangeListener listener = event -> {
            IResourceDelta delta = input.get() instanceof IFileEditorInput file
                    ? event.getDelta().findMember(file.getFile().getFullPath())
                    : null;
            if (delta != null && delta.getKind() == IResourceDelta.REMOVED) {
                IPath to = delta.getMovedToPath();
                uiThread.execute(
                        to == null
                                ? deleted
                                : () -> moved.accept(
                                        ResourcesPlugin.getWorkspace().getRoot().getFile(to)));
            }
        };
        ResourcesPlugin.getWorkspace().addResourceChangeListener(listener, IResourceChangeEvent.POST_CHANGE);
        owner.addListener(SWT.Dispose, _ -> ResourcesPlugin.getWorkspace().removeResourceChangeListener(listener));
    }
}
