package org.lifebench.ui.parts;

import java.util.Optional;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Display;

/** The system clipboard. */
public final class Clipboards {
    private Clipboards() {}

    public static void copy(String text) {
        Clipboard clipboard = new Clipboard(Display.getCurrent());
        clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
        clipboard.dispose();
    }

    public static <T> Optional<T> contents(Transfer transfer, Class<T> type) {
        Clipboard clipboard = new Clipboard(Display.getCurrent());
        try {
            return Optional.ofNullable(clipboard.getContents(transfer)).map(type::cast);
        } finally {
            clipboard.dispose();
        }
    }
}
