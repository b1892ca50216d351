package org.lifebench.core.spi;

import java.math.BigInteger;

/** How long work reports, and learns that it should stop. Both calls are cheap, and come from the owning thread. */
@FunctionalInterface
public interface Progress {
    Progress NONE = () -> false;

    boolean isCancelled();

    /** The universe has got as far as this generation. */
    default void reached(BigInteger generation) {}

    /** For work that has no partial result. */
    default void check() throws CancelledException {
        if (isCancelled()) {
            throw new CancelledException();
        }
    }
}
