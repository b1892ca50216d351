package org.lifebench.boot;

/**
 * Adds the Vector API to the running JVM. {@code --add-modules} would do it too, but prints a warning at every start that
 * no flag turns off. This way uses an internal call, which the manifest opens to us; if it goes, the scalar engines remain.
 */
final class VectorModule {
    private static final String NAME = "jdk.incubator.vector";

    private VectorModule() {}

    static void load() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, NAME);
            System.setProperty("org.osgi.framework.system.packages.extra", NAME);
        } catch (ReflectiveOperationException unavailable) {
            System.err.println("lifebench: this Java lacks the Vector API, so patterns will run more slowly");
        }
    }
}
