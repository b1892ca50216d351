package org.lifebench.ui.board.internal;

import java.util.List;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.themes.IThemeManager;
import org.lifebench.core.Board;
import org.lifebench.core.Bounds;
import org.lifebench.core.Topology;
import org.lifebench.ui.BoardSession;

/** The window on the board. */
final class BoardCanvas extends Canvas {
    private final BoardSession session;
    private List<Object> painted = List.of();
    private boolean fitted;

    BoardCanvas(Composite parent, BoardSession session) {
        super(parent, SWT.NO_BACKGROUND);
        this.session = session;
        addListener(SWT.Paint, event -> new BoardPainter(event.gc, session).paint());
        addListener(SWT.Resize, _ -> resized());
        // A canvas takes the focus only if it has a key listener, and then keeps it unless traversal is allowed.
        addListener(SWT.KeyDown, _ -> {});
        addListener(SWT.Traverse, event -> event.doit = (event.stateMask & SWT.MODIFIER_MASK) != 0);
        new BoardMouse(this, session).install();
        session.addListener(this::refresh);

        IThemeManager themes = PlatformUI.getWorkbench().getThemeManager();
        IPropertyChangeListener recolour = _ -> redraw();
        themes.addPropertyChangeListener(recolour);
        addListener(SWT.Dispose, _ -> themes.removePropertyChangeListener(recolour));
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> {
            Readouts readouts = new Readouts(session);
            event.result = "Board. " + readouts.generation() + ". " + readouts.population() + ". " + readouts.rule();
        }));
    }

    private void resized() {
        Rectangle area = getClientArea();
        session.resize(area.width, area.height);
        if (!fitted && !area.isEmpty()) {
            fitted = true;
            Topology board = session.board().topology();
            if (board.width() > 0 && board.height() > 0 && Math.max(board.width(), board.height()) <= area.height) {
                session.look(view -> view.fitted(board.area(Bounds.of(0, 0, 1, 1))));
            } else {
                session.fit();
            }
        }
    }

    private void refresh() {
        // The pattern's root stands for its cells: comparing those would cost more than painting them.
        Board board = session.board();
        List<Object> picture = List.of(
                board.pattern().root(),
                board.pattern().left(),
                board.pattern().top(),
                board.rule(),
                board.topology(),
                session.viewport(),
                session.selection(),
                session.showsGrid());
        if (!picture.equals(painted)) {
            painted = picture;
            redraw();
        }
        int shape = switch (session.tool()) {
            case DRAW -> SWT.CURSOR_ARROW;
            case PICK -> SWT.CURSOR_HAND;
            case SELECT -> SWT.CURSOR_CROSS;
            case PAN -> SWT.CURSOR_SIZEALL;
        };
        if (getCursor() != getDisplay().getSystemCursor(shape)) {
            setCursor(getDisplay().getSystemCursor(shape));
        }
    }
}
