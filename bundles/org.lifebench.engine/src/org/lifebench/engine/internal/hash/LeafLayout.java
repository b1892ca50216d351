package org.lifebench.engine.internal.hash;

import org.lifebench.core.Rule;
import org.lifebench.core.TableRule;

/** The size of a leaf. A bit plane's rows are packed into words, the upper row in the lower bits. */
enum LeafLayout {
    /** For compiled kernels, which step a large square sooner than its parts could be looked up. */
    LARGE(5) {
        @Override
        void spread(long[] west, int westStart, long[] east, int eastStart, long[] rows, int firstRow) {
            for (int i = 0; i < LARGE_SIZE / 2; i++) {
                long left = west[westStart + i];
                long right = east[eastStart + i];
                rows[firstRow + 2 * i] = left & LOW_HALF | right << LARGE_SIZE;
                rows[firstRow + 2 * i + 1] = left >>> LARGE_SIZE | right & ~LOW_HALF;
            }
        }

        @Override
        void gather(long[] rows, int firstRow, int column, long[] words, int start) {
            for (int i = 0; i < LARGE_SIZE / 2; i++) {
                words[start + i] = rows[firstRow + 2 * i] >>> column & LOW_HALF
                        | rows[firstRow + 2 * i + 1] >>> column << LARGE_SIZE;
            }
        }
    },

    /** For a rule that is asked about each cell, where remembering is always the cheaper, and small squares recur more. */
    SMALL(2) {
        @Override
        void spread(long[] west, int westStart, long[] east, int eastStart, long[] rows, int firstRow) {
            for (int y = 0; y < SMALL_SIZE; y++) {
                rows[firstRow + y] = west[westStart] >>> y * SMALL_SIZE & SMALL_ROW
                        | (east[eastStart] >>> y * SMALL_SIZE & SMALL_ROW) << SMALL_SIZE;
            }
        }

        @Override
        void gather(long[] rows, int firstRow, int column, long[] words, int start) {
            long word = 0;
            for (int y = 0; y < SMALL_SIZE; y++) {
                word |= (rows[firstRow + y] >>> column & SMALL_ROW) << y * SMALL_SIZE;
            }
            words[start] = word;
        }
    };

    private static final int LARGE_SIZE = 32;
    private static final long LOW_HALF = 0xffff_ffffL;
    private static final int SMALL_SIZE = 4;
    private static final long SMALL_ROW = 0xfL;

    final int level;
    final int size;
    final int wordsPerPlane;

    LeafLayout(int level) {
        this.level = level;
        this.size = 1 << level;
        this.wordsPerPlane = Math.ceilDiv(size * size, Long.SIZE);
    }

    static LeafLayout of(Rule rule) {
        return rule instanceof TableRule ? LARGE : SMALL;
    }

    /** Writes one plane of two leaves, side by side, as a word for each row. */
    abstract void spread(long[] west, int westStart, long[] east, int eastStart, long[] rows, int firstRow);

    /** Writes one plane of a leaf, from the square of the rows that has its corner at that row and column. */
    abstract void gather(long[] rows, int firstRow, int column, long[] words, int start);
}
