package org.lifebench.registry;

import java.util.List;

/** The user's command line. The boot jar hands it over in a property, since Equinox would take some words for its own. */
public final class LaunchArguments {
    private LaunchArguments() {}

    public static List<String> get() {
        String joined = System.getProperty("lifebench.arguments", "");
        // Each argument ends in a NUL, which no argument can hold.
        List<String> parts = List.of(joined.split("\0", -1));
        return parts.subList(0, parts.size() - 1);
    }
}
