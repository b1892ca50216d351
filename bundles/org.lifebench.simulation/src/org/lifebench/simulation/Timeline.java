package org.lifebench.simulation;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;

/**
 * The generations that a board has been through.
 *
 * @param kept from here on all are within reach. It is the start, unless old edits were dropped to stay in the budget.
 * @param end the latest that was reached
 * @param edits the generations after the start at which the board was edited
 * @param resetTo where Reset would go, if anywhere
 * @param bytes what the checkpoints take
 */
public record Timeline(
        BigInteger start,
        BigInteger kept,
        BigInteger end,
        List<BigInteger> edits,
        Optional<BigInteger> resetTo,
        long bytes) {
    /** Where a generation lies, from 0 at the start to 1 at the end. */
    public double position(BigInteger generation) {
        return start.equals(end) ? 0 : ratio(generation.subtract(start), end.subtract(start));
    }

    public BigInteger generationAt(double position) {
        BigDecimal offset =
                new BigDecimal(end.subtract(start)).multiply(BigDecimal.valueOf(Math.clamp(position, 0, 1)));
        return start.add(offset.setScale(0, RoundingMode.HALF_UP).toBigInteger());
    }

    /** For numbers that may each be too large for a double. */
    public static double ratio(BigInteger part, BigInteger whole) {
        int excess = Math.max(whole.bitLength() - Long.SIZE, 0);
        return part.shiftRight(excess).doubleValue() / whole.shiftRight(excess).doubleValue();
    }
}
