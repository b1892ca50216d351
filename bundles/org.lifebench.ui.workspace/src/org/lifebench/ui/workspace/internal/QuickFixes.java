package org.lifebench.ui.workspace.internal;

import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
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
        Menu menu = new Menu(text);
        for (IMarker problem : file.findMarkers(Projects.PROBLEM, false, IResource.DEPTH_ZERO)) {
            if (problem.getAttribute(IMarker.LINE_NUMBER, 1) == line
                    || Projects.needOf(problem).isPresent()) {
                for (IMarkerResolution fix : IDE.getMarkerHelpRegistry().getResolutions(problem)) {
                    MenuItem item = new MenuItem(menu, SWT.PUSH);
                    item.setText(LegacyActionTools.escapeMnemonics(fix.getLabel()));
                    item.addListener(SWT.Selection, _ -> fix.run(problem));
                }
            }
        }
        if (menu.getItemCount() == 0) {
            MenuItem none = new MenuItem(menu, SWT.PUSH);
            none.setText("This line has no problem with a fix");
            none.setEnabled(false);
        }
        // The chosen item is told after the menu has gone.
        menu.addListener(SWT.Hide, _ -> menu.getDisplay().asyncExec(menu::dispose));
        Point caret = text.getLocationAtOffset(text.getCaretOffset());
        menu.setLocation(text.toDisplay(caret.x, caret.y + text.getLineHeight()));
        menu.setVisible(true);
    }
}
