package org.lifebench.ui.library.internal;

import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartSashContainer;
import org.eclipse.ui.IWorkbenchPartSite;

/** Makes room for a table, which is of no use in the few lines that suit the other views below the board. */
final class PartSizes {
    private static final int WHOLE = 10_000;
    private static final int MOST = 6_000;

    private PartSizes() {}

    /** It leaves alone a part that has that much already, or that the user has put anywhere but beside one other. */
    static void giveMostOfItsRow(IWorkbenchPartSite site) {
        MUIElement stack = site.getService(MPart.class).getCurSharedRef().getParent();
        MUIElement holder = stack == null ? null : stack.getParent();
        if (stack != null
                && holder instanceof MPartSashContainer row
                && !row.isHorizontal()
                && row.getChildren().size() == 2
                && weight(stack) * WHOLE
                        < MOST
                                * row.getChildren().stream()
                                        .mapToLong(PartSizes::weight)
                                        .sum()) {
            row.getChildren()
                    .forEach(part -> part.setContainerData(String.valueOf(part == stack ? MOST : WHOLE - MOST)));
        }
    }

    private static long weight(MUIElement part) {
        return String.valueOf(part.getContainerData()).matches("\\d{1,9}")
                ? Long.parseLong(part.getContainerData())
                : 0;
    }
}
