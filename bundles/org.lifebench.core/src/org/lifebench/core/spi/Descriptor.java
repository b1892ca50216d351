package org.lifebench.core.spi;

import java.util.List;

/**
 * What is known of a contribution without loading its class.
 *
 * @param bundle the symbolic name of the bundle that contributes it
 * @param priority higher is asked first
 * @param extensions a format's file extensions, in lower case without the dot, the usual one first
 */
public record Descriptor(String id, String name, String bundle, int priority, List<String> extensions) {
    public Descriptor {
        extensions = List.copyOf(extensions);
    }
}
