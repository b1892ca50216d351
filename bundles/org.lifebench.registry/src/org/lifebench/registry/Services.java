package org.lifebench.registry;

import org.eclipse.core.runtime.Platform;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceReference;

/**
 * What the application makes at its start, such as the catalog, as OSGi services. The platform creates views, editors
 * and builders itself, so nothing can be passed to them: they ask here, and pass the result on.
 */
public final class Services {
    private Services() {}

    public static <T> void register(Class<T> type, T service) {
        framework().registerService(type, service, null);
    }

    public static <T> T get(Class<T> type) {
        BundleContext framework = framework();
        ServiceReference<T> reference = framework.getServiceReference(type);
        if (reference == null) {
            throw new IllegalStateException("The application has not made a " + type.getName());
        }
        return framework.getService(reference);
    }

    /** Our own bundles are never started, and so have no context. */
    private static BundleContext framework() {
        return FrameworkUtil.getBundle(Platform.class).getBundleContext();
    }
}
