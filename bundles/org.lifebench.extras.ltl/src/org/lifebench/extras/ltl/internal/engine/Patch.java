package org.lifebench.extras.ltl.internal.engine;

import java.util.Arrays;
import java.util.Optional;
import org.lifebench.core.support.LongBounds;

/** The states of a box's cells, a byte each in reading order. */
record Patch(LongBounds box, byte[] cells) {
    private static final byte[] BLANK_ROW = new byte[Squares.LARGEST_SIDE];

    static Patch blank(LongBounds box) {
        return new Patch(box, new byte[box.width() * box.height()]);
    }

    /** A copy of the least box that holds every cell but those in state 0, if there are any. */
    Optional<Patch> trimmed() {
        int width = box.width();
        int left = width;
        int right = 0;
        int top = -1;
        int bottom = 0;
        for (int y = 0; y < box.height(); y++) {
            int first = Arrays.mismatch(cells, y * width, (y + 1) * width, BLANK_ROW, 0, width);
            if (first >= 0) {
                int end = width;
                while (end > right && cells[y * width + end - 1] == 0) {
                    end--;
                }
                left = Math.min(left, first);
                right = end;
                top = top < 0 ? y : top;
                bottom = y + 1;
            }
        }
        if (top < 0) {
            return Optional.empty();
        }
        Patch trimmed =
                blank(new LongBounds(box.left() + left, box.top() + top, box.left() + right, box.top() + bottom));
        copyInto(trimmed);
        return Optional.of(trimmed);
    }

    /** Copies the cells that both patches cover. */
    void copyInto(Patch target) {
        copy(target.box, target.cells, 0, 1, target.box.width());
    }

    /**
     * Copies the cells that lie in an area.
     *
     * @param start where the area's top-left cell belongs in the target
     * @param stepX how far apart the cells of a row belong; {@code stepY} likewise for a column
     */
    void copy(LongBounds area, byte[] target, int start, int stepX, int stepY) {
        LongBounds shared = box.intersection(area);
        if (shared.isEmpty()) {
            return;
        }
        int width = shared.width();
        for (long y = shared.top(); y < shared.bottom(); y++) {
            int from = box.indexOf(shared.left(), y);
            int to = start + (int) (shared.left() - area.left()) * stepX + (int) (y - area.top()) * stepY;
            if (stepX == 1) {
                System.arraycopy(cells, from, target, to, width);
            } else {
                for (int x = 0; x < width; x++) {
                    target[to + x * stepX] = cells[from + x];
                }
            }
        }
    }

    boolean hasSameCells(Patch other) {
        return box.equals(other.box) && Arrays.equals(cells, other.cells);
    }
}
