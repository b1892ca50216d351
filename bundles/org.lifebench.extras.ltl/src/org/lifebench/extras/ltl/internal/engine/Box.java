package org.lifebench.extras.ltl.internal.engine;

import org.lifebench.core.Bounds;
import org.lifebench.core.Topology;

/** A rectangle. {@code right} and {@code bottom} are the first column and row past it. */
record Box(long left, long top, long right, long bottom) {
    /** All of the board that an engine can reach, with room to grow. */
    static Box of(Topology board) {
        long far = Bounds.MAX_COORDINATE / 2 * 3;
        return new Box(
                board.width() == 0 ? -far : board.left(),
                board.height() == 0 ? -far : board.top(),
                board.width() == 0 ? far : board.left() + board.width(),
                board.height() == 0 ? far : board.top() + board.height());
    }

    int width() {
        return Math.toIntExact(right - left);
    }

    int height() {
        return Math.toIntExact(bottom - top);
    }

    long area() {
        return (long) width() * height();
    }

    boolean isEmpty() {
        return left >= right || top >= bottom;
    }

    Box grown(int margin) {
        return new Box(left - margin, top - margin, right + margin, bottom + margin);
    }

    Box union(Box other) {
        return new Box(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    /** May be {@linkplain #isEmpty empty}. */
    Box intersection(Box other) {
        return new Box(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }

    /** Where a cell comes in reading order. */
    int indexOf(long x, long y) {
        return (int) (y - top) * width() + (int) (x - left);
    }
}
