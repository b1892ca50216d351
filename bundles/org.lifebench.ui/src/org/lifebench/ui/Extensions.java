package org.lifebench.ui;

import java.util.List;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Contribution;
import org.lifebench.registry.ExtensionLoader;

/** What plug-ins have contributed to the workbench. */
public final class Extensions {
    public static final List<Contribution<Tool>> TOOLS =
            loader("org.lifebench.ui.tools", "class").contributions("class", Tool.class);
    public static final List<Contribution<Overlay>> OVERLAYS =
            loader("org.lifebench.ui.overlays", "class").contributions("class", Overlay.class);

    private Extensions() {}

    /** Faults go to the log. */
    public static ExtensionLoader loader(String point, String... classAttributes) {
        return new ExtensionLoader(Platform.getExtensionRegistry(), point, Extensions::log, classAttributes);
    }

    static void log(LifeException fault) {
        ILog.of(Extensions.class).error(fault.getMessage(), fault);
    }
}
