package org.lifebench.ui.board.internal;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.lifebench.ui.BoardColour;
import org.lifebench.ui.BoardSession;

/** Shows the state that is drawn, and offers the others. It appears only for rules with more than two. */
final class StatePicker {
    private static final int SWATCH = 14;

    private final BoardSession session;
    private final CLabel label;
    private final GridData layout = GridDataFactory.swtDefaults().exclude(true).create();
    private final ResourceManager images;
    private List<Integer> shown = List.of();

    StatePicker(Composite parent, BoardSession session) {
        this.session = session;
        label = new CLabel(parent, SWT.NONE);
        label.setLayoutData(layout);
        label.setToolTipText("Choose the state to draw");
        label.setCursor(parent.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        images = JFaceResources.managerFor(label);
        Menu menu = new Menu(label);
        label.setMenu(menu);
        menu.addListener(SWT.Show, _ -> fill(menu));
        label.addListener(SWT.MouseUp, _ -> menu.setVisible(true));
    }

    void refresh() {
        int state = session.hand().drawingState();
        List<Integer> showing = List.of(session.board().rule().states(), state, colour(state));
        if (!showing.equals(shown)) {
            shown = showing;
            layout.exclude = session.board().rule().states() == 2 && state == 1;
            label.setVisible(!layout.exclude);
            label.setText("Draw "
                    + LegacyActionTools.escapeMnemonics(
                            session.board().rule().stateName(state).orElse("state " + state))
                    + " ▾");
            label.setImage(swatch(state));
            label.requestLayout();
        }
    }

    private void fill(Menu menu) {
        Stream.of(menu.getItems()).forEach(MenuItem::dispose);
        for (int state = 0; state < session.board().rule().states(); state++) {
            int chosen = state;
            MenuItem item = new MenuItem(menu, SWT.PUSH);
            item.setText(LegacyActionTools.escapeMnemonics("State " + state
                    + session.board()
                            .rule()
                            .stateName(state)
                            .map(name -> ": " + name)
                            .orElse("")));
            item.setImage(swatch(state));
            item.addListener(SWT.Selection, _ -> {
                session.hand().setDrawingState(chosen);
            });
        }
    }

    private int colour(int state) {
        return BoardColour.theme().colour(session.board().rule(), state);
    }

    private Image swatch(int state) {
        return images.create(ImageDescriptor.createFromImageDataProvider(new Swatch(colour(state))));
    }

    /** A record, so that equal colours share one image. */
    private record Swatch(int colour) implements ImageDataProvider {
        @Override
        public ImageData getImageData(int zoom) {
            return new ImageData(
                    SWATCH * zoom / 100, SWATCH * zoom / 100, 1, new PaletteData(BoardColour.unpack(colour)));
        }
    }
}
