package org.lifebench.core.spi;

import org.lifebench.core.LifeException;

/** A plug-in's own fault, as opposed to its refusal of bad input. */
public final class PluginException extends LifeException {
    private final String bundle;

    public PluginException(String bundle, String message, Throwable cause) {
        super(message, cause);
        this.bundle = bundle;
    }

    /** The plug-in's symbolic name. */
    public String bundle() {
        return bundle;
    }
}
