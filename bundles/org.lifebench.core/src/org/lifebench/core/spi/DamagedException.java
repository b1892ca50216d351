package org.lifebench.core.spi;

import java.util.function.Consumer;
import org.lifebench.core.Document;
import org.lifebench.core.LifeException;

/** Content that was read, but is cut short or does not fit its board, so that any answer about it could be wrong. */
public final class DamagedException extends LifeException {
    private final long line;
    private final String reason;
    private final transient Document found;

    DamagedException(long line, String reason, Document found) {
        super(line > 0 ? "line " + line + ": " + reason : reason);
        this.line = line;
        this.reason = reason;
        this.found = found;
    }

    /** Counted from 1, or 0 if the damage is on no one line. */
    public long line() {
        return line;
    }

    public String reason() {
        return reason;
    }

    /** What could be read. Its board may have {@linkplain org.lifebench.core.Board#misfits misfits}. */
    public Document found() {
        return found;
    }

    /** What could be read, {@linkplain org.lifebench.core.Board#fitted fitted} to its board, for a user who insists. */
    public Document salvage(Consumer<String> warnings) {
        warnings.accept(LifeException.describe(this));
        return found.withBoard(found.board().fitted(warnings));
    }
}
