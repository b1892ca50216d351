package org.lifebench.ui;

import java.util.List;
import java.util.function.Consumer;
import org.eclipse.core.runtime.Platform;
import org.lifebench.core.spi.Catalog;
import org.lifebench.core.spi.Context;
import org.lifebench.registry.RegistryCatalog;

/** The workbench's way to the installed rules, formats and engines. */
public final class Contexts {
    private static final Catalog CATALOG = new RegistryCatalog(Platform.getExtensionRegistry(), Extensions::log);

    private Contexts() {}

    public static Context reportingTo(Consumer<String> warnings) {
        return new Context(CATALOG, List.of(), warnings);
    }

    /** For a look at something that will be read again in earnest. */
    public static Context quiet() {
        return reportingTo(_ -> {});
    }
}
