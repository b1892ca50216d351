package org.lifebench.engine.internal.tile;

import java.math.BigInteger;
import java.util.BitSet;
import org.lifebench.core.Pattern;
import org.lifebench.core.PatternBuilder;
import org.lifebench.core.Quad;
import org.lifebench.core.spi.Budget;
import org.lifebench.core.spi.OverBudgetException;

/** Copies cells between a {@link Pattern} and {@link Tiles}. */
final class TileTransfer {
    private TileTransfer() {}

    static void load(Pattern pattern, Tiles tiles, Budget budget) throws OverBudgetException {
        // Two bits a cell is the least that they can take: this refuses a vast pattern without walking it.
        budget.require(pattern.population()
                .shiftRight(2)
                .min(BigInteger.valueOf(Long.MAX_VALUE))
                .longValue());
        pattern.forEachLeaf((x, y, leaf) -> {
            long firstLeft = x - Math.floorMod(x - tiles.topology.left(), Tiles.SIZE);
            long firstTop = y - Math.floorMod(y - tiles.topology.top(), Tiles.SIZE);
            for (long top = firstTop; top < y + Quad.LEAF_SIZE; top += Tiles.SIZE) {
                for (long left = firstLeft; left < x + Quad.LEAF_SIZE; left += Tiles.SIZE) {
                    copy(leaf, (int) (left - x), (int) (top - y), tiles, left, top);
                }
            }
            budget.require(tiles.bytes());
        });
    }

    /** Copies into the tile at (left, top), whose corner is (dx, dy) from the leaf's. */
    private static void copy(Quad leaf, int dx, int dy, Tiles tiles, long left, long top) {
        int tile = 0;
        int shift = dx - Tiles.MARGIN;
        for (int plane = 0; plane < leaf.planes(); plane++) {
            for (int row = Math.max(0, -dy); row < Math.min(Tiles.SIZE, Quad.LEAF_SIZE - dy); row++) {
                long word = leaf.row(plane, dy + row);
                long own = (shift >= 0 ? word >>> shift : word << -shift) & Tiles.OWN;
                if (own != 0) {
                    tile = tile == 0 ? tiles.holding(left, top) : tile;
                    tiles.cells[tile][plane * Tiles.SIZE + row] |= own;
                }
            }
        }
    }

    static Pattern pattern(Tiles tiles) {
        PatternBuilder pattern = new PatternBuilder();
        BitSet all = tiles.all();
        for (int tile = all.nextSetBit(0); tile >= 0; tile = all.nextSetBit(tile + 1)) {
            for (int plane = 0; plane < tiles.planes; plane++) {
                int first = tiles.current[tile] + plane * Tiles.SIZE;
                pattern.rows(
                        tiles.left(tile) - Tiles.MARGIN, tiles.top(tile), plane, tiles.cells[tile], first, Tiles.SIZE);
            }
        }
        return pattern.build();
    }
}
