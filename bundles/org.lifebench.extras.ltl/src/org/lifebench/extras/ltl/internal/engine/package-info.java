/**
 * The Larger than Life engine.
 *
 * <p><b>Layout.</b> The plane is cut into {@code Squares} of 128 to 2048 cells a side, at least four times the
 * radius. Each square that has cells keeps one {@code Patch}: a byte for each cell of the box round them. So space between
 * objects is free, and a square is stepped only if it can see a patch that changed.
 *
 * <p><b>Counting.</b> To step a box, a {@code Sweeper} copies it with a margin of one radius, past the board's edges too,
 * and moves a row of counts down that window. A move adds the shape's lower {@code Rim} and takes away its upper one. Rims
 * are cut into level and diagonal lines, and {@code RunningSums} give each line by one subtraction. A square and a diamond
 * therefore cost the same at any radius, and a disc costs in proportion to it, in 16-bit vector operations.
 * A mask with gaps or weights, or a triangular one, is summed by a {@code RunSummer}, at a cost that follows the number of
 * runs of equal weight in its rows.
 */
@NonNullByDefault
package org.lifebench.extras.ltl.internal.engine;

import org.eclipse.jdt.annotation.NonNullByDefault;
