package org.lifebench.core;

import org.eclipse.jdt.annotation.Nullable;

/** A position. x grows to the right and y grows down. */
public record Cell(long x, long y) {
    public Cell plus(long dx, long dy) {
        return new Cell(x + dx, y + dy);
    }

    public Bounds bounds() {
        return Bounds.of(x, y, 1, 1);
    }

    /** Mixed well: a record's own hash collides all over a dense grid. */
    @Override
    public int hashCode() {
        return Long.hashCode(x * 0x9E3779B97F4A7C15L + y * 0xC2B2AE3D27D4EB4FL);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cell cell && cell.x == x && cell.y == y;
    }
}
