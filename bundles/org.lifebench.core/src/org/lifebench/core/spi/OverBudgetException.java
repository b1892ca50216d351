package org.lifebench.core.spi;

import org.lifebench.core.LifeException;

/** A board needs more memory than its {@link Budget} allows. */
public final class OverBudgetException extends LifeException {
    public OverBudgetException(long budget) {
        super("out of memory: the pattern needs more than its budget of " + Math.ceilDiv(budget, 1 << 20) + " MB");
    }
}
