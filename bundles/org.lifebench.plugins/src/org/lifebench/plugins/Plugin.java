package org.lifebench.plugins;

import java.util.List;

/**
 * What a user installs and removes as one: a jar, or a feature of an update site.
 *
 * @param jars its bundles, in the plug-ins folder
 */
public record Plugin(String id, String name, List<Jar> jars) {
    /** @param bundle its symbolic name */
    public record Jar(String bundle, String version, String file) {}

    public boolean has(String bundle) {
        return jars.stream().anyMatch(jar -> jar.bundle().equals(bundle));
    }
}
