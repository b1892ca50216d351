package org.lifebench.ui.workspace.internal;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.dnd.TransferData;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.MoveFilesAndFoldersOperation;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.navigator.CommonDropAdapter;
import org.eclipse.ui.navigator.CommonDropAdapterAssistant;

/** Moves dragged files that have unsaved changes, which their editors keep. The platform's own drop refuses them without a word. */
@NonNullByDefault({})
public final class UnsavedFileDrop extends CommonDropAdapterAssistant {
    @Override
    public IStatus validateDrop(Object target, int operation, TransferData type) {
        List<IResource> dragged = dragged();
        boolean unsaved = Stream.of(PlatformUI.getWorkbench()
                        .getActiveWorkbenchWindow()
                        .getActivePage()
                        .getDirtyEditors())
                .map(editor -> ResourceUtil.getFile(editor.getEditorInput()))
                .anyMatch(file -> file != null
                        && dragged.stream().anyMatch(it -> it.getFullPath().isPrefixOf(file.getFullPath())));
        return unsaved
                        && operation == DND.DROP_MOVE
                        && new MoveFilesAndFoldersOperation(getShell())
                                        .validateDestination(folderOf(target), dragged.toArray(IResource[]::new))
                                == null
                ? Status.OK_STATUS
                : Status.CANCEL_STATUS;
    }

    @Override
    public IStatus handleDrop(CommonDropAdapter adapter, DropTargetEvent event, Object target) {
        new MoveFilesAndFoldersOperation(getShell())
                .copyResources(dragged().toArray(IResource[]::new), folderOf(target));
        return Status.OK_STATUS;
    }

    private static List<IResource> dragged() {
        return LocalSelectionTransfer.getTransfer().getSelection() instanceof IStructuredSelection selection
                ? selection.stream()
                        .map(item -> Adapters.adapt(item, IResource.class))
                        .filter(it -> it != null && it.getType() != IResource.PROJECT)
                        .toList()
                : List.of();
    }

    private static IContainer folderOf(Object target) {
        return target instanceof IContainer folder ? folder : ((IResource) target).getParent();
    }

    /** The platform asks for labels wherever it offers a drop, and goes on to its own if it gets none. */
    public static final class NoLabels extends LabelProvider {
        @Override
        public String getText(Object element) {
            return null;
        }
    }
}
