package org.lifebench.engine.internal.tile;

import org.lifebench.engine.internal.kernel.Kernel;

/** One thread's scratch space: it stacks a batch of blocks into one strip, so that the kernel runs long loops. */
final class Stepper {
    static final int BATCH = Kernel.ROWS / Tiles.BLOCK;

    private long[] strip;
    private long[] other;

    Stepper(int planes) {
        strip = new long[planes * Kernel.STRIDE];
        other = new long[planes * Kernel.STRIDE];
    }

    void step(Pass pass, int batch) {
        int first = batch * BATCH;
        int count = Math.min(BATCH, pass.count() - first);
        boolean seamed = false;
        for (int slot = 0; slot < count; slot++) {
            int tile = pass.awake()[first + slot];
            seamed |= pass.seams()[tile] != null;
            gather(pass, tile, rowOf(slot));
        }
        for (int generation = 0; generation < pass.generations(); generation++) {
            long[] next = other;
            pass.kernels().at(pass.odd() ^ generation % 2 == 1).step(strip, next, rowOf(0), rowOf(count));
            other = strip;
            strip = next;
            if (seamed) {
                trim(pass, first, count, generation == pass.generations() - 1);
            }
        }
        for (int slot = 0; slot < count; slot++) {
            pass.changes()[first + slot] = scatter(pass.tiles(), pass.awake()[first + slot], rowOf(slot));
        }
    }

    private static int rowOf(int slot) {
        return Kernel.FIRST_ROW + slot * Tiles.BLOCK;
    }

    private void gather(Pass pass, int tile, int row) {
        Tiles tiles = pass.tiles();
        Seam seam = pass.seams()[tile];
        for (int plane = 0; plane < tiles.planes; plane++) {
            int links = tile * Tiles.DIRECTIONS;
            int source = plane * Tiles.SIZE;
            int target = plane * Kernel.STRIDE + row;
            band(tiles, links, source + Tiles.SIZE - Tiles.MARGIN, target, Tiles.MARGIN);
            band(tiles, links + 3, source, target + Tiles.MARGIN, Tiles.SIZE);
            band(tiles, links + 6, source, target + Tiles.MARGIN + Tiles.SIZE, Tiles.MARGIN);
            if (seam != null) {
                seam.fill(tiles, plane, strip, target);
            }
        }
    }

    /** Joins rows of three tiles that stand side by side. */
    private void band(Tiles tiles, int links, int source, int target, int rows) {
        int westTile = tiles.neighbours[links];
        int middleTile = tiles.neighbours[links + 1];
        int eastTile = tiles.neighbours[links + 2];
        long[] west = tiles.cells[westTile];
        long[] middle = tiles.cells[middleTile];
        long[] east = tiles.cells[eastTile];
        int westRow = tiles.current[westTile] + source;
        int middleRow = tiles.current[middleTile] + source;
        int eastRow = tiles.current[eastTile] + source;
        long[] block = strip;
        for (int i = 0; i < rows; i++) {
            block[target + i] =
                    west[westRow + i] >>> Tiles.SIZE | middle[middleRow + i] | east[eastRow + i] << Tiles.SIZE;
        }
    }

    private void trim(Pass pass, int first, int count, boolean last) {
        for (int slot = 0; slot < count; slot++) {
            Seam seam = pass.seams()[pass.awake()[first + slot]];
            for (int plane = 0; seam != null && plane < pass.tiles().planes; plane++) {
                if (last) {
                    seam.clearOffBoard(strip, plane * Kernel.STRIDE + rowOf(slot));
                } else {
                    seam.clearDead(strip, plane * Kernel.STRIDE + rowOf(slot));
                }
            }
        }
    }

    private int scatter(Tiles tiles, int tile, int row) {
        long[] cells = tiles.cells[tile];
        long top = 0;
        long middle = 0;
        long bottom = 0;
        int lastBand = Tiles.SIZE - Tiles.MARGIN;
        for (int plane = 0; plane < tiles.planes; plane++) {
            int source = plane * Kernel.STRIDE + row + Tiles.MARGIN;
            int old = tiles.current[tile] + plane * Tiles.SIZE;
            int spare = tiles.spare(tile) + plane * Tiles.SIZE;
            top |= store(source, cells, old, spare, Tiles.MARGIN);
            middle |= store(
                    source + Tiles.MARGIN, cells, old + Tiles.MARGIN, spare + Tiles.MARGIN, lastBand - Tiles.MARGIN);
            bottom |= store(source + lastBand, cells, old + lastBand, spare + lastBand, Tiles.MARGIN);
        }
        return Tiles.directions(top, top | middle | bottom, bottom);
    }

    /** Returns the columns in which the rows differ from the old ones. */
    private long store(int source, long[] cells, int old, int spare, int rows) {
        long[] block = strip;
        long changed = 0;
        for (int i = 0; i < rows; i++) {
            long word = block[source + i] & Tiles.OWN;
            changed |= word ^ cells[old + i];
            cells[spare + i] = word;
        }
        return changed;
    }
}
