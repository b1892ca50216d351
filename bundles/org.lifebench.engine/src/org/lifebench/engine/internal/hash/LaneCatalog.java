package org.lifebench.engine.internal.hash;

import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Numbers the distinct {@link Lanes}, so that a branch can remember its own in a few bits. Thread-safe. */
final class LaneCatalog {
    static final int UNKNOWN = 0;

    /** For a square that does not keep to lanes. Saying so of one that does only loses a shortcut. */
    static final int NONE = 1;

    /** After the four quarters, as a part of a square. */
    static final int CENTRE = 4;

    private static final int FIRST = 2;
    private static final int BYTES_EACH = 300;

    /** So many numbers are kept for what threads add before they notice that it {@link #isCrowded}. */
    private static final int RESERVE = 1 << 14;

    private final Map<Lanes, Integer> numbers = new ConcurrentHashMap<>();
    private volatile Lanes[] byNumber = {};
    private volatile int count = FIRST;

    long bytes() {
        return (long) count * BYTES_EACH;
    }

    boolean isCrowded() {
        return count > (1 << Memo.LANES_BITS) - RESERVE;
    }

    Lanes get(int number) {
        return byNumber[number];
    }

    int numberOf(Lanes lanes) {
        Integer known = numbers.get(lanes);
        return known != null ? known : add(lanes);
    }

    /** The number of the {@linkplain Lanes#part lanes} of a quarter, or of the {@link #CENTRE}. */
    int partOf(int number, int part) {
        Lanes whole = get(number);
        int known = whole.parts[part];
        VarHandle.acquireFence();
        if (known == UNKNOWN) {
            int quarterSide = 1 << whole.level - 2;
            known = numberOf(
                    part == CENTRE
                            ? whole.part(quarterSide, quarterSide)
                            : whole.part((part & 1) * 2 * quarterSide, (part >> 1) * 2 * quarterSide));
            VarHandle.releaseFence();
            whole.parts[part] = known;
        }
        return known;
    }

    /** No other thread may be at work, and no branch may remember a number. */
    synchronized void clear() {
        numbers.clear();
        byNumber = new Lanes[0];
        count = FIRST;
    }

    private synchronized int add(Lanes lanes) {
        int number = numbers.getOrDefault(lanes, count);
        if (number == count) {
            Lanes[] all = number < byNumber.length ? byNumber : Arrays.copyOf(byNumber, 2 * number);
            all[number] = lanes;
            byNumber = all;
            count = number + 1;
            numbers.put(lanes, number);
        }
        return number;
    }
}
