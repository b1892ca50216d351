package org.lifebench.formats.internal.rle;

import java.math.BigInteger;
import org.lifebench.core.Description;
import org.lifebench.core.Document;
import org.lifebench.core.Pattern;
import org.lifebench.core.ViewerScript;

/**
 * In RLE, LifeViewer counts a label's position as the board does, but on a bounded board from half the pattern's size before the
 * middle. That size changes with the cells, so the comments are converted as they are read and written.
 */
final class LabelPlaces {
    private LabelPlaces() {}

    /** @param cells as the file lists them, before they are placed */
    static Document read(Document document, Pattern cells) {
        return cells.bounds()
                .map(box -> document.withDescription(moved(
                        document,
                        box.right().shiftRight(1).negate(),
                        box.bottom().shiftRight(1).negate())))
                .orElse(document);
    }

    static Description written(Document document) {
        return document.board()
                .pattern()
                .bounds()
                .map(box ->
                        moved(document, box.width().shiftRight(1), box.height().shiftRight(1)))
                .orElse(document.description());
    }

    private static Description moved(Document document, BigInteger dx, BigInteger dy) {
        return document.board().topology().isBounded()
                ? new ViewerScript(document.description()).changing(label -> label.moved(dx, dy))
                : document.description();
    }
}
