package org.lifebench.core.spi;

import org.lifebench.core.LifeException;

/** A board needs more memory than its {@link Budget} allows. */
public final class OverBudgetException extends LifeException {
    public OverBudgetException(long budget) {
        this("its budget of " + megabytes(budget));
    }

    private OverBudgetException(String allowed) {
        super("out of memory: the pattern needs more than " + allowed);
    }

    static OverBudgetException sharing(long budget) {
        return new OverBudgetException("other boards and analyses leave of the budget of " + megabytes(budget));
    }

    private static String megabytes(long bytes) {
        return Math.ceilDiv(bytes, 1 << 20) + " MB";
    }
}
