package org.lifebench.core.spi;

import org.lifebench.core.LifeException;

/** A fault on one line of a pattern file. */
public final class FormatException extends LifeException {
    private final long line;
    private final String reason;

    /** @param line counted from 1 */
    public FormatException(long line, String reason) {
        super("line " + line + ": " + reason);
        this.line = line;
        this.reason = reason;
    }

    public long line() {
        return line;
    }

    public String reason() {
        return reason;
    }
}
