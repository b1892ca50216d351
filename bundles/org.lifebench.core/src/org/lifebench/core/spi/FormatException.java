package org.lifebench.core.spi;

import org.lifebench.core.LifeException;

/** A fault on one line of a pattern file. */
public final class FormatException extends LifeException {
    private final long line;

    /** @param line counted from 1 */
    public FormatException(long line, String reason) {
        super("line " + line + ": " + reason);
        this.line = line;
    }

    public long line() {
        return line;
    }
}
