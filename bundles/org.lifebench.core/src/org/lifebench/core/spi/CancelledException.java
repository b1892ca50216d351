package org.lifebench.core.spi;

import org.lifebench.core.LifeException;

/** The user has cancelled the work, and so needs no message. */
public final class CancelledException extends LifeException {
    public CancelledException() {
        super("cancelled");
    }
}
