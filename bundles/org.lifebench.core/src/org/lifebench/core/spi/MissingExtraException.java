package org.lifebench.core.spi;

import java.util.Optional;
import org.lifebench.core.LifeException;

/** A refusal of something that an extra may read once it is installed. */
public final class MissingExtraException extends LifeException {
    private final transient Extra extra;

    public MissingExtraException(String reason, Extra extra) {
        super(reason + "; the extra " + extra.name() + " may read it: lifebench plugins install " + extra.id());
        this.extra = extra;
    }

    /** The extra whose absence led to a failure, if any did. */
    public static Optional<Extra> behind(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof MissingExtraException missing) {
                return Optional.of(missing.extra);
            }
        }
        return Optional.empty();
    }
}
