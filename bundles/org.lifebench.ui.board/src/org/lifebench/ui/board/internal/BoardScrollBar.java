package org.lifebench.ui.board.internal;

import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Slider;
import org.lifebench.render.ScrollRange;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.parts.Forms;
import org.lifebench.ui.settings.Setting;

/** One scroll bar beside the canvas. The canvas's own would hide until they are pointed at, and would take the wheel. */
final class BoardScrollBar {
    private final BoardSession session;
    private final Slider slider;
    private final boolean horizontal;

    /** It stays during a drag, or the thumb would run away from the pointer. */
    private ScrollRange range;

    private boolean dragging;

    BoardScrollBar(Composite parent, Control canvas, BoardSession session, boolean horizontal) {
        this.session = session;
        this.horizontal = horizontal;
        range = ScrollRange.of(horizontal, session.viewport(), Optional.empty());
        slider = new Slider(parent, horizontal ? SWT.HORIZONTAL : SWT.VERTICAL);
        GridDataFactory.fillDefaults()
                .hint(horizontal ? 1 : SWT.DEFAULT, horizontal ? SWT.DEFAULT : 1)
                .applyTo(slider);
        Forms.nameForReaders(slider, horizontal ? "Scroll across" : "Scroll up and down");
        slider.addListener(SWT.Selection, event -> {
            dragging = event.detail == SWT.DRAG;
            // The end of a drag repeats its last position.
            if (slider.getSelection() != range.position(session.viewport())) {
                session.look(view -> range.scrolled(view, slider.getSelection()));
            }
            if (!dragging) {
                canvas.setFocus();
                refresh();
            }
        });
    }

    void refresh() {
        Forms.show(slider, Setting.SCROLL_BARS.isOn() && !Presentation.isOn());
        if (!dragging || !isWhereDragged()) {
            dragging = false;
            range = ScrollRange.of(
                    horizontal, session.viewport(), session.board().pattern().bounds());
            int thumb = range.thumb();
            int position = range.position(session.viewport());
            if (position != slider.getSelection() || thumb != slider.getThumb()) {
                slider.setValues(position, 0, ScrollRange.STEPS, thumb, thumb / 10, thumb);
            }
        }
    }

    /** Whether the view is where the thumb put it, and has not been moved by other means. */
    private boolean isWhereDragged() {
        return range.scrolled(session.viewport(), slider.getSelection()).equals(session.viewport());
    }
}
