package org.lifebench.ui.board.internal;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.util.Throttler;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.services.IServiceLocator;
import org.lifebench.ui.BoardSession;
import org.lifebench.ui.board.internal.commands.BoardCommands;

/** What the editor shows of a board: readouts above and below the canvas, and any notice. */
final class BoardPage extends Composite {
    /** Nobody reads faster, and laying out text takes time from the board. */
    private static final Duration READOUT_INTERVAL = Duration.ofMillis(80);

    private final BoardCanvas canvas;
    private final List<Runnable> refreshers = new ArrayList<>();

    BoardPage(Composite parent, BoardSession session, IServiceLocator services) {
        super(parent, SWT.NONE);

        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(this);
        Readouts readouts = new Readouts(session);

        Composite above = bar(4);
        readout(above, 22, readouts::generation)
                .setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        readout(above, 22, readouts::population);
        CLabel rule = readout(above, 0, readouts::rule);
        rule.setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        rule.setToolTipText("Change the rule");
        rule.addListener(SWT.MouseUp, _ -> BoardCommands.execute(services, "setRule"));
        refreshers.add(new StatePicker(above, session)::refresh);

        refreshers.add(new NoticeBar(this, session)::refresh);
        canvas = new BoardCanvas(this, session);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);

        Composite below = bar(3);
        readout(below, 14, readouts::scale);
        readout(below, 30, readouts::position);
        readout(below, 0, readouts::speed).setAlignment(SWT.RIGHT);

        Throttler throttler = new Throttler(getDisplay(), READOUT_INTERVAL, this::refresh);
        session.addListener(throttler::throttledExec);
        refresh();
    }

    private Composite bar(int columns) {
        Composite bar = new Composite(this, SWT.NO_FOCUS);
        GridLayoutFactory.fillDefaults()
                .numColumns(columns)
                .margins(4, 1)
                .spacing(8, 0)
                .applyTo(bar);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        return bar;
    }

    /** @param characters its least width, or 0 to take the room that is left. It widens for longer text and stays so. */
    private CLabel readout(Composite bar, int characters, Supplier<String> text) {
        CLabel label = new CLabel(bar, SWT.NONE);
        GC gc = new GC(label);
        int width = (int) (characters * gc.getFontMetrics().getAverageCharacterWidth());
        gc.dispose();
        GridData layout = GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(characters == 0, false)
                .hint(width, SWT.DEFAULT)
                .create();
        label.setLayoutData(layout);
        refreshers.add(() -> {
            String next = LegacyActionTools.escapeMnemonics(text.get());
            if (!next.equals(label.getText())) {
                label.setText(next);
                int needed = label.computeSize(SWT.DEFAULT, SWT.DEFAULT).x;
                if (characters > 0 && needed > layout.widthHint) {
                    layout.widthHint = needed;
                    label.requestLayout();
                }
            }
        });
        return label;
    }

    private void refresh() {
        if (!isDisposed()) {
            refreshers.forEach(Runnable::run);
        }
    }

    @Override
    public boolean setFocus() {
        return canvas.setFocus();
    }
}
