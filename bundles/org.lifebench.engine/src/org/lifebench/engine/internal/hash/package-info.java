/**
 * HashLife, for regular patterns and huge jumps.
 *
 * <p><b>Layout.</b> The board is a quadtree in which equal squares are one node, named by an {@code int}. 0 is the empty square
 * of any size. A negative id is a leaf of 32 by 32 cells: 128 bytes a bit plane, two rows to a word with the upper row in
 * the low half. A positive id is a branch: 32 bytes for its four quarters and its results. Both live in chunks of arrays,
 * which grow without copying, and each costs a further 6 to 12 bytes in a hash table. A rule that cannot be compiled has
 * leaves of 4 by 4 instead ({@link LeafLayout}).
 *
 * <p><b>Results.</b> A branch of side 2^k decides its central square, of half that side, for up to 2^(k-2) generations. That
 * result is remembered, so a square that recurs anywhere, at any time, is never stepped twice. A branch of leaves is
 * stepped directly, and larger ones are put together from the results of smaller ones.
 *
 * <p><b>Memory.</b> Ids never move. When the budget is reached, nodes that the board and the unfinished steps cannot reach are
 * freed, and if that is not enough, remembered results go too.
 */
@NonNullByDefault
package org.lifebench.engine.internal.hash;

import org.eclipse.jdt.annotation.NonNullByDefault;
