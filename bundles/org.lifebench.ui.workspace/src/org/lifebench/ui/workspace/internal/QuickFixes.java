package org.lifebench.ui.workspace.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.custom.PopupList;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.ide.IDE;
import org.lifebench.core.LifeException;
import org.lifebench.workspace.Projects;

/** Offers the fixes for the problems on the caret's line, which the platform's plain text editor does not. */
@NonNullByDefault({})
final class QuickFixes {
    private QuickFixes() {}

    static void offerAtCaret(IEditorPart editor) throws CoreException, LifeException {
        if (editor == null
                || !(Adapters.adapt(editor.getEditorInput(), IFile.class) instanceof IFile file)
                || !(Adapters.adapt(editor, Control.class) instanceof StyledText text)) {
            throw new LifeException("open a project's file as text first, and go to the line of a problem");
        }
        int line = text.getLineAtOffset(text.getCaretOffset()) + 1;
        Map<String, Runnable> fixes = new LinkedHashMap<>();
        for (IMarker problem : file.findMarkers(Projects.PROBLEM, false, IResource.DEPTH_ZERO)) {
            if (problem.getAttribute(IMarker.LINE_NUMBER, 1) == line
                    || Projects.needOf(problem).isPresent()) {
                for (IMarkerResolution fix : IDE.getMarkerHelpRegistry().getResolutions(problem)) {
                    fixes.put(fix.getLabel(), () -> fix.run(problem));
                }
            }
        }
        if (fixes.isEmpty()) {
            throw new LifeException("this line has no problem with a fix");
        }
        PopupList list = new PopupList(text.getShell());
        list.setItems(fixes.keySet().toArray(String[]::new));
        GC measure = new GC(text.getShell());
        list.setMinimumWidth(fixes.keySet().stream()
                .mapToInt(label -> measure.textExtent(label + "MMM").x)
                .max()
                .orElseThrow());
        measure.dispose();
        list.select(list.getItems()[0]);
        Point caret = text.toDisplay(text.getLocationAtOffset(text.getCaretOffset()));
        Optional.ofNullable(list.open(new Rectangle(caret.x, caret.y, 0, text.getLineHeight())))
                .map(fixes::get)
                .ifPresent(Runnable::run);
    }
}
