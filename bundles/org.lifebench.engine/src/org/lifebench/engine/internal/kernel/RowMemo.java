package org.lifebench.engine.internal.kernel;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Remembers what rows of a strip became, by the rows that they saw. In wires, loops and histories most rows recur, and
 * a hit spares up to 62 questions to the rule. Threads share it with no lock, since an entry never changes once it is in.
 */
final class RowMemo {
    private static final int SLOT_BITS = 14;
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final int planes;
    private final int radius;
    private final int side;

    /** For each plane: the rows seen, and then the result. */
    private final AtomicReferenceArray<long @Nullable []> entries = new AtomicReferenceArray<>(1 << SLOT_BITS);

    RowMemo(int planes, int radius) {
        this.planes = planes;
        this.radius = radius;
        this.side = 2 * radius + 1;
    }

    /** Writes the row's result, if that is known. */
    boolean recall(long[] from, long[] to, int row) {
        long[] entry = entries.getAcquire(slot(from, row));
        if (entry == null) {
            return false;
        }
        long difference = 0;
        for (int plane = 0; plane < planes; plane++) {
            for (int dy = 0; dy < side; dy++) {
                difference |= entry[plane * (side + 1) + dy] ^ from[plane * Kernel.STRIDE + row - radius + dy];
            }
        }
        for (int plane = 0; plane < planes && difference == 0; plane++) {
            to[plane * Kernel.STRIDE + row] = entry[plane * (side + 1) + side];
        }
        return difference == 0;
    }

    void remember(long[] from, long[] to, int row) {
        long[] entry = new long[planes * (side + 1)];
        for (int plane = 0; plane < planes; plane++) {
            System.arraycopy(from, plane * Kernel.STRIDE + row - radius, entry, plane * (side + 1), side);
            entry[plane * (side + 1) + side] = to[plane * Kernel.STRIDE + row];
        }
        entries.setRelease(slot(from, row), entry);
    }

    private int slot(long[] from, int row) {
        long hash = 0;
        for (int plane = 0; plane < planes; plane++) {
            for (int y = row - radius; y <= row + radius; y++) {
                hash = (Long.rotateLeft(hash, 29) + from[plane * Kernel.STRIDE + y]) * MULTIPLIER;
            }
        }
        return (int) (hash >>> Long.SIZE - SLOT_BITS);
    }
}
