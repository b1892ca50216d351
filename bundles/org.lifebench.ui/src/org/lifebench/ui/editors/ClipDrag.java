package org.lifebench.ui.editors;

import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSource;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Control;
import org.lifebench.core.Clip;

/** Lets a view's clips be dragged onto a board. They never leave the process, so only a token is transferred. */
public final class ClipDrag {
    private static Optional<Clip> dragged = Optional.empty();

    private ClipDrag() {}

    public static Transfer transfer() {
        return LocalSelectionTransfer.getTransfer();
    }

    /** The clip of the drag under way. */
    public static Optional<Clip> dragged() {
        return dragged;
    }

    /** @param clip asked at the start of each drag */
    public static void offer(Control source, Supplier<Optional<Clip>> clip) {
        DragSource drags = new DragSource(source, DND.DROP_COPY);
        drags.setTransfer(transfer());
        // The ghost is the picture of the drag.
        drags.setDragSourceEffect(null);
        drags.addListener(DND.DragStart, event -> {
            dragged = clip.get();
            event.doit = dragged.isPresent();
            LocalSelectionTransfer.getTransfer().setSelection(StructuredSelection.EMPTY);
        });
        drags.addListener(DND.DragEnd, _ -> dragged = Optional.empty());
    }
}
