package org.lifebench.engine.internal.tile;

import org.eclipse.jdt.annotation.Nullable;
import org.lifebench.engine.internal.kernel.Kernels;

/**
 * One pass over the tiles that are awake. Threads read the tiles' current copies, and each writes the spare copies and
 * the {@code changes} of its own batches.
 *
 * @param awake the first {@code count} entries are the tiles to step
 * @param seams by tile; null for a tile whose block is wholly on the board
 * @param changes for each entry of {@code awake}, the {@linkplain Tiles#directions directions} in which that tile changed
 */
record Pass(
        Tiles tiles,
        @Nullable Seam[] seams,
        int[] awake,
        int count,
        int[] changes,
        Kernels kernels,
        int generations,
        boolean odd) {}
