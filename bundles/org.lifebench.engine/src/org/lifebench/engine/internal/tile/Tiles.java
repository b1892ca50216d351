package org.lifebench.engine.internal.tile;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.lifebench.core.Bounds;
import org.lifebench.core.Cell;
import org.lifebench.core.Quad;
import org.lifebench.core.Topology;
import org.lifebench.core.support.LongBounds;

/** The tiles' cells and links, in arrays indexed by tile. Tile 0 is always empty, and stands in for any that is absent. */
final class Tiles {
    static final int SIZE = 48;
    static final int MARGIN = 8;
    static final int BLOCK = SIZE + 2 * MARGIN;

    /** The bits of a row that hold the tile's own cells. */
    static final long OWN = (1L << SIZE) - 1 << MARGIN;

    /** Directions are numbered in reading order over a block of 3 by 3 tiles. */
    static final int DIRECTIONS = 9;

    static final int SELF = 4;

    private static final int BYTES_OF_LINKS = 180;

    final int planes;
    final Topology topology;

    /** Two copies of each tile's planes. A pass writes the spare one, and the copies swap only if it differs. */
    long[][] cells = new long[64][];

    /** Where the current copy starts in the tile's array. */
    int[] current = new int[64];

    /** Each tile's live cells when they were last counted. */
    private int[] populations = new int[64];

    private long population;

    /** The tiles that have changed since. */
    private final BitSet uncounted = new BitSet();

    int[] neighbours = new int[64 * DIRECTIONS];
    private Cell[] positions = new Cell[64];
    private final Map<Cell, Integer> byPosition = new HashMap<>();
    private final BitSet used = new BitSet();
    private int lowestFree = 1;

    Tiles(int states, Topology topology) {
        this.planes = Quad.planesFor(states - 1);
        this.topology = topology;
        cells[0] = new long[2 * planes * SIZE];
    }

    int count() {
        return byPosition.size();
    }

    long bytes() {
        return count() * (BYTES_OF_LINKS + 2L * planes * SIZE * Long.BYTES);
    }

    /** A copy of the set of tiles that exist. */
    BitSet all() {
        return (BitSet) used.clone();
    }

    /** The column of a tile's leftmost cells. The grid of tiles starts at the board's corner. */
    long left(int tile) {
        return topology.left() + positions[tile].x() * SIZE;
    }

    long top(int tile) {
        return topology.top() + positions[tile].y() * SIZE;
    }

    int spare(int tile) {
        return planes * SIZE - current[tile];
    }

    /** The tile that holds a cell of the board, made if need be. */
    int holding(long x, long y) {
        int tile = find(x, y);
        return tile != 0 ? tile : create(positionOf(x, y));
    }

    /** The tile that holds a cell, or 0 if that is absent. */
    int find(long x, long y) {
        return byPosition.getOrDefault(positionOf(x, y), 0);
    }

    private Cell positionOf(long x, long y) {
        return new Cell(Math.floorDiv(x - topology.left(), SIZE), Math.floorDiv(y - topology.top(), SIZE));
    }

    void changed(int tile) {
        uncounted.set(tile);
    }

    /** It costs by the tiles that have changed since the last call. */
    long population() {
        for (int tile = uncounted.nextSetBit(0); tile >= 0; tile = uncounted.nextSetBit(tile + 1)) {
            int count = 0;
            for (int row = 0; row < SIZE; row++) {
                count += Long.bitCount(occupied(tile, row));
            }
            population += count - populations[tile];
            populations[tile] = count;
        }
        uncounted.clear();
        return population;
    }

    private long occupied(int tile, int row) {
        long any = 0;
        for (int plane = 0; plane < planes; plane++) {
            any |= cells[tile][current[tile] + plane * SIZE + row];
        }
        return any;
    }

    Optional<Bounds> bounds() {
        if (population() == 0) {
            return Optional.empty();
        }
        LongBounds all = null;
        for (int tile = used.nextSetBit(0); tile >= 0; tile = used.nextSetBit(tile + 1)) {
            if (populations[tile] > 0) {
                all = all == null ? boundsOf(tile) : all.union(boundsOf(tile));
            }
        }
        return Optional.ofNullable(all).map(LongBounds::toBounds);
    }

    private LongBounds boundsOf(int tile) {
        long columns = 0;
        long rows = 0;
        for (int row = 0; row < SIZE; row++) {
            long word = occupied(tile, row);
            columns |= word;
            rows |= word == 0 ? 0 : 1L << row;
        }
        long x = left(tile) - MARGIN;
        return new LongBounds(
                x + Long.numberOfTrailingZeros(columns),
                top(tile) + Long.numberOfTrailingZeros(rows),
                x + Long.SIZE - Long.numberOfLeadingZeros(columns),
                top(tile) + Long.SIZE - Long.numberOfLeadingZeros(rows));
    }

    int state(long x, long y) {
        int tile = find(x, y);
        int state = 0;
        for (int plane = 0; tile != 0 && plane < planes; plane++) {
            long word = cells[tile][current[tile] + plane * SIZE + (int) (y - top(tile))];
            state |= (int) (word >>> x - left(tile) + MARGIN & 1) << plane;
        }
        return state;
    }

    /** A tile's neighbour, made if need be; 0 if it would be off the board. */
    int neighbour(int tile, int direction) {
        int known = neighbours[tile * DIRECTIONS + direction];
        if (known != 0) {
            return known;
        }
        long x = left(tile) + (direction % 3 - 1) * SIZE;
        long y = top(tile) + (direction / 3 - 1) * SIZE;
        return topology.contains(x, y) ? holding(x, y) : 0;
    }

    private int create(Cell position) {
        int tile = used.nextClearBit(lowestFree);
        lowestFree = tile + 1;
        if (tile == cells.length) {
            cells = Arrays.copyOf(cells, 2 * tile);
            current = Arrays.copyOf(current, 2 * tile);
            positions = Arrays.copyOf(positions, 2 * tile);
            populations = Arrays.copyOf(populations, 2 * tile);
            neighbours = Arrays.copyOf(neighbours, 2 * tile * DIRECTIONS);
        }
        used.set(tile);
        // This also makes room, so that marking a change after a pass cannot fail.
        uncounted.set(tile);
        cells[tile] = new long[2 * planes * SIZE];
        current[tile] = 0;
        positions[tile] = position;
        byPosition.put(position, tile);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            Cell next = new Cell(position.x() + direction % 3 - 1, position.y() + direction / 3 - 1);
            int neighbour = byPosition.getOrDefault(next, 0);
            neighbours[tile * DIRECTIONS + direction] = neighbour;
            neighbours[neighbour * DIRECTIONS + DIRECTIONS - 1 - direction] = tile;
        }
        return tile;
    }

    void remove(int tile) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            neighbours[neighbours[tile * DIRECTIONS + direction] * DIRECTIONS + DIRECTIONS - 1 - direction] = 0;
        }
        byPosition.remove(positions[tile]);
        cells[tile] = cells[0];
        used.clear(tile);
        lowestFree = Math.min(lowestFree, tile);
    }

    /** The directions of the tiles whose blocks hold a live cell of this one, as bits; 0 if it is empty. */
    int occupancy(int tile) {
        long top = 0;
        long all = 0;
        long bottom = 0;
        for (int first = current[tile]; first < current[tile] + planes * SIZE; first += SIZE) {
            top |= any(cells[tile], first, MARGIN);
            all |= any(cells[tile], first, SIZE);
            bottom |= any(cells[tile], first + SIZE - MARGIN, MARGIN);
        }
        return directions(top, all, bottom);
    }

    private static long any(long[] words, int first, int count) {
        long any = 0;
        for (int i = first; i < first + count; i++) {
            any |= words[i];
        }
        return any;
    }

    /** The directions of the tiles whose blocks hold any of these cells, given the or of the top, all and the bottom rows. */
    static int directions(long top, long all, long bottom) {
        return across(top) | across(all) << 3 | across(bottom) << 6;
    }

    private static int across(long row) {
        return ((row & 0xffL << MARGIN) != 0 ? 1 : 0) | (row != 0 ? 2 : 0) | (row >>> SIZE != 0 ? 4 : 0);
    }
}
