package org.lifebench.ui.services;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;
import org.lifebench.core.LifeException;
import org.lifebench.core.spi.Contribution;
import org.lifebench.library.PatternCollection;
import org.lifebench.registry.ExtensionLoader;
import org.lifebench.ui.Overlay;
import org.lifebench.ui.Tool;

/** What plug-ins have contributed to the workbench. */
public final class Extensions {
    private static final Set<String> FAULTS = new CopyOnWriteArraySet<>();

    public static final List<Contribution<Tool>> TOOLS =
            loader("org.lifebench.ui.tools", "class").contributions("class", Tool.class);
    public static final List<Contribution<Overlay>> OVERLAYS =
            loader("org.lifebench.ui.overlays", "class").contributions("class", Overlay.class);

    private Extensions() {}

    /** Faults go to the log. */
    public static ExtensionLoader loader(String point, String... classAttributes) {
        return new ExtensionLoader(Platform.getExtensionRegistry(), point, Extensions::log, classAttributes);
    }

    public static List<Contribution<PatternCollection>> collections() {
        return loader(PatternCollection.POINT, "class").contributions("class", PatternCollection.class);
    }

    /** All that has gone wrong in any plug-in since the start. It is kept up to date. */
    public static Collection<String> faults() {
        return Collections.unmodifiableSet(FAULTS);
    }

    static void log(LifeException fault) {
        FAULTS.add(LifeException.describe(fault));
        ILog.of(Extensions.class).error(fault.getMessage(), fault);
    }
}
