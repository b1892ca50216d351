package org.lifebench.extras.ltl.internal.engine;

import java.math.BigInteger;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.lifebench.core.Cell;
import org.lifebench.core.Pattern;
import org.lifebench.core.PatternBuilder;
import org.lifebench.core.Quad;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.OverBudgetException;
import org.lifebench.core.support.LongBounds;

/** Moves cells between a pattern's bit planes and patches. */
final class PatchTransfer {
    private PatchTransfer() {}

    static Map<Cell, Patch> patchesOf(Pattern pattern, Squares squares, Budget budget) throws OverBudgetException {
        // Shared quads can stand for more leaves than could ever be visited.
        budget.require(
                pattern.population().min(BigInteger.valueOf(Long.MAX_VALUE)).longValue());
        Map<Cell, LongBounds> boxes = new HashMap<>();
        pattern.forEachLeaf((x, y, leaf) -> {
            squares.cover(occupied(x, y, leaf), boxes);
            budget.require((long) boxes.size() * Field.BYTES_PER_PATCH);
        });
        budget.require(boxes.values().stream()
                .mapToLong(box -> box.area() + Field.BYTES_PER_PATCH)
                .sum());
        Map<Cell, Patch> patches = new HashMap<>();
        boxes.forEach((square, box) -> patches.put(square, Patch.blank(box)));
        pattern.forEachLeaf((x, y, leaf) -> squares.cut(
                occupied(x, y, leaf),
                (square, part) -> unpack(x, y, leaf, part, Objects.requireNonNull(patches.get(square)))));
        return patches;
    }

    private static LongBounds occupied(long x, long y, Quad leaf) {
        long columns = 0;
        long rows = 0;
        for (int row = 0; row < Quad.LEAF_SIZE; row++) {
            columns |= leaf.occupied(row);
            rows |= leaf.occupied(row) == 0 ? 0 : 1L << row;
        }
        return new LongBounds(
                x + Long.numberOfTrailingZeros(columns),
                y + Long.numberOfTrailingZeros(rows),
                x + Long.SIZE - Long.numberOfLeadingZeros(columns),
                y + Long.SIZE - Long.numberOfLeadingZeros(rows));
    }

    private static void unpack(long leafX, long leafY, Quad leaf, LongBounds part, Patch patch) {
        long wanted = -1L >>> Long.SIZE - part.width();
        for (long y = part.top(); y < part.bottom(); y++) {
            int start = patch.box().indexOf(part.left(), y);
            for (int plane = 0; plane < leaf.planes(); plane++) {
                long bits = leaf.row(plane, (int) (y - leafY)) >>> part.left() - leafX & wanted;
                for (; bits != 0; bits &= bits - 1) {
                    patch.cells()[start + Long.numberOfTrailingZeros(bits)] |= (byte) (1 << plane);
                }
            }
        }
    }

    static Pattern patternOf(Collection<Patch> patches, int states) {
        PatternBuilder pattern = new PatternBuilder();
        for (Patch patch : patches) {
            LongBounds box = patch.box();
            long[] words = new long[box.height()];
            for (int x = 0; x < box.width(); x += Long.SIZE) {
                int count = Math.min(Long.SIZE, box.width() - x);
                for (int plane = 0; plane < Quad.planesFor(states - 1); plane++) {
                    for (int y = 0; y < words.length; y++) {
                        words[y] = pack(patch.cells(), y * box.width() + x, count, plane);
                    }
                    pattern.rows(box.left() + x, box.top(), plane, words, 0, words.length);
                }
            }
        }
        return pattern.build();
    }

    private static long pack(byte[] cells, int start, int count, int plane) {
        long word = 0;
        for (int x = 0; x < count; x++) {
            word |= (long) (cells[start + x] >> plane & 1) << x;
        }
        return word;
    }
}
