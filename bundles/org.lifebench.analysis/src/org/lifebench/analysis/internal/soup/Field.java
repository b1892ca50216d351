package org.lifebench.analysis.internal.soup;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.lifebench.core.spi.RowStepper;
import org.lifebench.core.support.LongBounds;

/**
 * One soup as it runs. A band is six rows of a strip. A cell cannot differ from what it was six generations ago unless one within
 * six cells did so the time before, so only the bands next to a changed one are stepped. Each stretch of such bands is copied, with
 * one more band at each end, into a buffer that the kernel steps in one call.
 *
 * <p>A section is 64 bands of a strip, so a set of its bands is one word, and a set of sections is one word too.
 */
final class Field {
    /** Generations in a step, and rows in a band. */
    static final int STEP = Strips.MARGIN;

    private static final int HEIGHT = Strips.HEIGHT;
    private static final int BANDS = HEIGHT / STEP;
    private static final int SECTIONS_IN_STRIP = BANDS / Long.SIZE;
    private static final int SECTIONS = Strips.COUNT * SECTIONS_IN_STRIP;
    private static final long LEFT_CELLS = (1L << STEP) - 1 << Strips.MARGIN;
    private static final long RIGHT_CELLS = LEFT_CELLS << Strips.STRIP_WIDTH - STEP;
    private static final int FIRST_ROW = RowStepper.ROWS_AT_ONCE;

    /** Changes stay so many bands from the top and the bottom, and so many strips from the sides, so that windows need no checks. */
    private static final int SPARE_BANDS = 8;

    private static final int SPARE_STRIPS = 2;

    /** By section, the bands that are spare. */
    private static final long[] SPARE =
            IntStream.range(0, SECTIONS).mapToLong(Field::spareBands).toArray();

    /** Receives live cells of a strip's row, as a window. */
    interface RowVisitor {
        void visit(int x, int y, long window);
    }

    final Strips cells = new Strips();

    private final RowStepper even;
    private final RowStepper odd;
    private final long[] rows = new long[2 * Strips.COUNT * HEIGHT];
    private final long[] otherRows = new long[rows.length];

    /** By band, the columns that have a live cell. */
    private final long[] occupied = new long[Strips.COUNT * BANDS];

    /** By section, the bands that have changed, or whose margins have, and those that have ever been stepped. */
    private final long[] changed = new long[SECTIONS];

    private final long[] used = new long[SECTIONS];
    private long changedSections;
    private long usedSections;

    /** The stretches of the last step: the first band of each, how many it has, and the columns in which it changed. */
    private final int[] firstBands = new int[occupied.length];

    private final int[] lengths = new int[occupied.length];
    private final long[] changedColumns = new long[occupied.length];
    private int stretches;
    private boolean full;

    Field(RowStepper even, RowStepper odd) {
        this.even = even;
        this.odd = odd;
    }

    private static long spareBands(int section) {
        int strip = section / SECTIONS_IN_STRIP;
        if (strip < SPARE_STRIPS || strip >= Strips.COUNT - SPARE_STRIPS) {
            return -1;
        }
        int place = section % SECTIONS_IN_STRIP;
        return place == 0
                ? (1L << SPARE_BANDS) - 1
                : place == SECTIONS_IN_STRIP - 1 ? -1L << Long.SIZE - SPARE_BANDS : 0;
    }

    void clear() {
        for (long left = usedSections | changedSections; left != 0; left &= left - 1) {
            int section = Long.numberOfTrailingZeros(left);
            used[section] |= changed[section];
            if (used[section] != 0) {
                Arrays.fill(cells.words, firstUsed(section) * STEP, endOfUsed(section) * STEP, 0);
                Arrays.fill(occupied, firstUsed(section), endOfUsed(section), 0);
            }
            used[section] = 0;
            changed[section] = 0;
        }
        changedSections = 0;
        usedSections = 0;
        full = false;
    }

    private int firstUsed(int section) {
        return section * Long.SIZE + Long.numberOfTrailingZeros(used[section]);
    }

    private int endOfUsed(int section) {
        return (section + 1) * Long.SIZE - Long.numberOfLeadingZeros(used[section]);
    }

    /** Whether cells have come too near an edge for it to go on. */
    boolean isFull() {
        return full;
    }

    /** Whether every cell is as it was six generations ago. */
    boolean isStill() {
        return changedSections == 0;
    }

    /** Changes the cells that a window has. */
    void toggle(int x, int y, long window) {
        if (window == 0) {
            return;
        }
        int first = (x + Long.numberOfTrailingZeros(window) - STEP) / Strips.STRIP_WIDTH;
        int last = (x + Long.SIZE - 1 - Long.numberOfLeadingZeros(window) + STEP) / Strips.STRIP_WIDTH;
        full |= first < SPARE_STRIPS
                || last >= Strips.COUNT - SPARE_STRIPS
                || y / STEP < SPARE_BANDS
                || y / STEP >= BANDS - SPARE_BANDS;
        if (full) {
            return;
        }
        cells.toggle(x, y, window);
        for (int band = first * BANDS + y / STEP; band < (last + 1) * BANDS; band += BANDS) {
            long live = 0;
            for (int i = 0; i < STEP; i++) {
                live |= cells.words[band * STEP + i];
            }
            occupied[band] = live & Strips.CELLS;
            fillMargins(band * STEP + y % STEP, 1);
            noteChange(band / Long.SIZE, 1L << band % Long.SIZE);
        }
    }

    private void noteChange(int section, long bands) {
        changed[section] |= bands;
        changedSections |= (bands | -bands) >>> Long.SIZE - 1 << section;
    }

    private void fillMargins(int from, int count) {
        long[] words = cells.words;
        for (int at = from; at < from + count; at++) {
            words[at] = words[at] & Strips.CELLS
                    | (words[at - HEIGHT] & Strips.CELLS) >>> Strips.STRIP_WIDTH
                    | (words[at + HEIGHT] & Strips.CELLS) << Strips.STRIP_WIDTH;
        }
    }

    void step() {
        int end = gather();
        for (int generation = 0; generation < STEP; generation += 2) {
            even.step(rows, otherRows, FIRST_ROW, end);
            odd.step(otherRows, rows, FIRST_ROW, end);
        }
        for (int stretch = 0, row = FIRST_ROW + STEP; stretch < stretches; row += (lengths[stretch++] + 2) * STEP) {
            changedColumns[stretch] = putBack(row, firstBands[stretch], lengths[stretch]);
        }
    }

    /** Gives the end of the rows to step. */
    private int gather() {
        int end = FIRST_ROW;
        stretches = 0;
        for (long left = changedSections; left != 0; left &= left - 1) {
            int section = Long.numberOfTrailingZeros(left);
            long own = changed[section];
            changed[section] = 0;
            full |= (own & SPARE[section]) != 0;
            end = addStretches(section, own | own << 1 | own >>> 1, end);
            // A band of the next section may be stepped twice in this way, which gives the same cells.
            if (own < 0) {
                end = addStretches(section + 1, 1, end);
            }
            if ((own & 1) != 0) {
                end = addStretches(section - 1, Long.MIN_VALUE, end);
            }
        }
        changedSections = 0;
        return roundedUp(end);
    }

    private static int roundedUp(int row) {
        return row + RowStepper.ROWS_AT_ONCE - 1 & -RowStepper.ROWS_AT_ONCE;
    }

    private int addStretches(int section, long bands, int start) {
        used[section] |= bands;
        usedSections |= 1L << section;
        int end = start;
        for (long left = bands; left != 0; left &= left + Long.lowestOneBit(left)) {
            int first = Long.numberOfTrailingZeros(left);
            int length = Long.numberOfTrailingZeros(left + Long.lowestOneBit(left)) - first;
            firstBands[stretches] = section * Long.SIZE + first;
            lengths[stretches++] = length;
            System.arraycopy(cells.words, (section * Long.SIZE + first - 1) * STEP, rows, end, (length + 2) * STEP);
            end += (length + 2) * STEP;
        }
        return end;
    }

    /** Gives the columns that have changed. */
    private long putBack(int firstRow, int firstBand, int length) {
        long[] words = cells.words;
        long columns = 0;
        long own = 0;
        long left = 0;
        long right = 0;
        for (int band = firstBand, row = firstRow; band < firstBand + length; band++, row += STEP) {
            long differences = 0;
            long live = 0;
            for (int i = 0; i < STEP; i++) {
                long difference = (rows[row + i] ^ words[band * STEP + i]) & Strips.CELLS;
                differences |= difference;
                live |= rows[row + i];
                words[band * STEP + i] ^= difference;
            }
            occupied[band] = live & Strips.CELLS;
            // The top bit of each is 0, so its negative has that bit unless all are 0. A shift counts only within a
            // section.
            own |= -differences >>> Long.SIZE - 1 << band;
            left |= -(differences & LEFT_CELLS) >>> Long.SIZE - 1 << band;
            right |= -(differences & RIGHT_CELLS) >>> Long.SIZE - 1 << band;
            columns |= differences;
        }
        int section = firstBand / Long.SIZE;
        noteChange(section, own);
        tellNeighbour(section - SECTIONS_IN_STRIP, left);
        tellNeighbour(section + SECTIONS_IN_STRIP, right);
        return columns;
    }

    private void tellNeighbour(int section, long bands) {
        if (bands != 0) {
            int first = Long.numberOfTrailingZeros(bands);
            fillMargins(
                    (section * Long.SIZE + first) * STEP,
                    (Long.SIZE - Long.numberOfLeadingZeros(bands) - first) * STEP);
            noteChange(section, bands);
        }
    }

    /**
     * Visits live cells that may belong to something small that moves: the first in each stretch of the last step that changed in
     * few rows and columns, or all in any stretch that changed.
     */
    void forEachChange(int size, boolean all, RowVisitor visitor) {
        for (int stretch = 0; stretch < stretches; stretch++) {
            long columns = changedColumns[stretch];
            boolean wanted =
                    columns != 0 && (all || (lengths[stretch] - 3) * STEP <= size && Long.bitCount(columns) <= size);
            int end = wanted ? (firstBands[stretch] + lengths[stretch]) * STEP : 0;
            for (int at = firstBands[stretch] * STEP + (all ? 0 : STEP - 2); at < end; at++) {
                long live = cells.words[at] & columns;
                if (live != 0) {
                    visitor.visit(at / HEIGHT * Strips.STRIP_WIDTH, at % HEIGHT, live >>> Strips.MARGIN);
                    end = all ? end : 0;
                }
            }
        }
    }

    /** Visits the rows of a bitmap that lie where this field has been stepped. Each is read when its turn comes. */
    void forEachRow(Strips bitmap, RowVisitor visitor) {
        for (long left = usedSections; left != 0; left &= left - 1) {
            int section = Long.numberOfTrailingZeros(left);
            for (int at = firstUsed(section) * STEP, end = endOfUsed(section) * STEP; at < end; at++) {
                long word = bitmap.words[at] & Strips.CELLS;
                if (word != 0) {
                    visitor.visit(at / HEIGHT * Strips.STRIP_WIDTH, at % HEIGHT, word >>> Strips.MARGIN);
                }
            }
        }
    }

    /** Marks, in an empty bitmap, every cell of a {@linkplain #isStill still} field that is alive in any generation. */
    void markEnvelope(Strips envelope) {
        for (long left = usedSections; left != 0; left &= left - 1) {
            int section = Long.numberOfTrailingZeros(left);
            int start = firstUsed(section) * STEP;
            int count = endOfUsed(section) * STEP - start;
            System.arraycopy(cells.words, start - STEP, rows, FIRST_ROW, count + 2 * STEP);
            for (int generation = 0; generation < STEP; generation += 2) {
                even.step(rows, otherRows, FIRST_ROW, roundedUp(FIRST_ROW + count + 2 * STEP));
                odd.step(otherRows, rows, FIRST_ROW, roundedUp(FIRST_ROW + count + 2 * STEP));
                for (int i = 0; i < count; i++) {
                    envelope.words[start + i] |=
                            (rows[FIRST_ROW + STEP + i] | otherRows[FIRST_ROW + STEP + i]) & Strips.CELLS;
                }
            }
        }
    }

    int population() {
        int count = 0;
        for (long left = usedSections; left != 0; left &= left - 1) {
            int section = Long.numberOfTrailingZeros(left);
            for (int at = firstUsed(section) * STEP, end = endOfUsed(section) * STEP; at < end; at++) {
                count += Long.bitCount(cells.words[at] & Strips.CELLS);
            }
        }
        return count;
    }

    /** Whether the rectangle, grown to whole bands, has a live cell. It may reach off the bitmap. */
    boolean hasCellsIn(int left, int top, int right, int bottom) {
        int last = Math.min(right - 1, Strips.WIDTH - 1);
        for (int strip = Math.max(left, 0) / Strips.STRIP_WIDTH, x = strip * Strips.STRIP_WIDTH;
                x <= last;
                strip++, x += Strips.STRIP_WIDTH) {
            long live = 0;
            for (int band = Math.max(top, 0) / STEP; band * STEP < Math.min(bottom, HEIGHT); band++) {
                live |= occupied[strip * BANDS + band];
            }
            if ((live >>> Strips.MARGIN
                            & -1L << Math.max(left - x, 0)
                            & -1L >>> Long.SIZE - 1 - Math.min(last - x, Strips.STRIP_WIDTH))
                    != 0) {
                return true;
            }
        }
        return false;
    }

    /** A rectangle that holds every cell of a field that has just been stepped. */
    LongBounds extent() {
        int top = BANDS;
        int bottom = 0;
        for (long left = usedSections; left != 0; left &= left - 1) {
            int section = Long.numberOfTrailingZeros(left);
            top = Math.min(top, firstUsed(section) % BANDS);
            bottom = Math.max(bottom, (endOfUsed(section) - 1) % BANDS + 1);
        }
        int firstStrip = Long.numberOfTrailingZeros(usedSections) / SECTIONS_IN_STRIP;
        int lastStrip = (Long.SIZE - 1 - Long.numberOfLeadingZeros(usedSections)) / SECTIONS_IN_STRIP;
        return new LongBounds(
                firstStrip * Strips.STRIP_WIDTH, top * STEP, (lastStrip + 1) * Strips.STRIP_WIDTH, bottom * STEP);
    }
}
