package org.lifebench.app.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;

/** The files that macOS asks the workbench to open. It may do so before there is a window, so they wait until there is one. */
@NonNullByDefault({})
final class SystemDocuments {
    private final List<String> waiting = new ArrayList<>();
    private Consumer<String> recipient = waiting::add;

    SystemDocuments(Display display) {
        display.addListener(SWT.OpenDocument, event -> recipient.accept(event.text));
    }

    void deliverTo(Consumer<List<String>> opener) {
        recipient = file -> opener.accept(List.of(file));
        waiting.forEach(recipient);
        waiting.clear();
    }
}
